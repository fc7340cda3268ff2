#include <iostream>
using namespace std;

int N;
int board[505][505];
int answer = 0;

// 좌 하 우 상
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};

int sx[4][9] = {
    {-1, 1, -2, 2, -1, 1, -1, 1, 0},
    {-1, -1, 0, 0, 0, 0, 1, 1, 2},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0},
    {1, 1, 0, 0, 0, 0, -1, -1, -2}
};
int sy[4][9] = {
    {1, 1, 0, 0, 0, 0, -1, -1, -2},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0},
    {-1, -1, 0, 0, 0, 0, 1, 1, 2},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0}
};
int per[9] = {1, 1, 2, 2, 7, 7, 10, 10, 5};

void blow(int x, int y, int d) {
    int sand = board[x][y];
    int used = 0;
    for (int i = 0; i < 9; i++) {
        int nx = x + sx[d][i];
        int ny = y + sy[d][i];
        int part = sand * per[i] / 100;
        used += part;
        if (nx < 1 || ny < 1 || nx > N || ny > N) answer += part;
        else board[nx][ny] += part;
    }
    // 알파
    int ax = x + dx[d];
    int ay = y + dy[d];
    if (ax < 1 || ay < 1 || ax > N || ay > N) answer += sand - used;
    else board[ax][ay] += sand - used;
    board[x][y] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            cin >> board[i][j];

    int x = N / 2 + 1, y = N / 2 + 1;
    int d = 0;
    for (int len = 1; len < N; len++) {
        for (int t = 0; t < 2; t++) {
            for (int k = 0; k < len; k++) {
                x += dx[d];
                y += dy[d];
                blow(x, y, d);
            }
            d = (d + 1) % 4;
        }
    }
    // 마지막 줄
    while (y > 1) {
        y--;
        blow(x, y, 0);
    }
    cout << answer << "\n";
    return 0;
}
