#include <iostream>
using namespace std;

int n;
int board[501][501];
int answer = 0;
// 좌 하 우 상
int dr[4] = {0, 1, 0, -1};
int dc[4] = {-1, 0, 1, 0};
int sr[4][9] = {
    {-2, 2, -1, 1, -1, 1, -1, 1, 0},
    {0, 0, 1, 1, 0, 0, -1, -1, 2},
    {-2, 2, -1, 1, -1, 1, -1, 1, 0},
    {0, 0, -1, -1, 0, 0, 1, 1, -2}
};
int sc[4][9] = {
    {0, 0, -1, -1, 0, 0, 1, 1, -2},
    {-2, 2, -1, 1, -1, 1, -1, 1, 0},
    {0, 0, 1, 1, 0, 0, -1, -1, 2},
    {-2, 2, -1, 1, -1, 1, -1, 1, 0}
};
int rate[9] = {2, 2, 10, 10, 7, 7, 1, 1, 5};

void blow(int r, int c, int d) {
    int sand = board[r][c];
    int used = 0;
    for (int i = 0; i < 9; i++) {
        int nr = r + sr[d][i];
        int nc = c + sc[d][i];
        int part = sand * rate[i] / 100;
        used += part;
        if (nr < 1 || nr > n || nc < 1 || nc > n) {
            answer += part;
            continue;
        }
        board[nr][nc] += part;
    }
    // 알파 칸
    int ar = r + dr[d];
    int ac = c + dc[d];
    if (ar < 1 || ar > n || ac < 1 || ac > n) answer += sand - used;
    else board[ar][ac] += sand - used;
    board[r][c] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> board[i][j];

    int r = n / 2 + 1, c = n / 2 + 1;
    int d = 0;
    for (int len = 1; len < n; len++) {
        for (int t = 0; t < 2; t++) {
            for (int k = 0; k < len; k++) {
                r += dr[d];
                c += dc[d];
                blow(r, c, d);
            }
            d = (d + 1) % 4;
        }
    }
    // 마지막 줄
    for (int k = 0; k < n - 1; k++) {
        c--;
        blow(r, c, 0);
    }
    cout << answer << '\n';
    return 0;
}
