#include <iostream>
using namespace std;

int N;
int A[501][501];
int answer = 0;

// 좌, 하, 우, 상
int dx[4] = { 0, 1, 0, -1 };
int dy[4] = { -1, 0, 1, 0 };
int sx[4][9] = {
    { -1, 1, -1, 1, -2, 2, -1, 1, 0 },
    { -1, -1, 0, 0, 0, 0, 1, 1, 2 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0 },
    { 1, 1, 0, 0, 0, 0, -1, -1, -2 }
};
int sy[4][9] = {
    { 1, 1, 0, 0, 0, 0, -1, -1, -2 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0 },
    { -1, -1, 0, 0, 0, 0, 1, 1, 2 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0 }
};
int per[9] = { 1, 1, 7, 7, 2, 2, 10, 10, 5 };

void spread(int x, int y, int d) {
    int sand = A[x][y];
    int rest = sand;
    for (int i = 0; i < 9; i++) {
        int nx = x + sx[d][i];
        int ny = y + sy[d][i];
        int part = sand * per[i] / 100;
        rest -= part;
        if (nx < 1 || ny < 1 || nx > N || ny > N) {
            answer += part;
            continue;
        }
        A[nx][ny] += part;
    }
    int ax = x + dx[d];
    int ay = y + dy[d];
    if (ax < 1 || ay < 1 || ax > N || ay > N) answer += rest;
    else A[ax][ay] += rest;
    A[x][y] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            cin >> A[i][j];

    int x = N / 2 + 1, y = N / 2 + 1;
    int d = 0;
    for (int len = 1; len < N; len++) {
        for (int t = 0; t < 2; t++) {
            for (int k = 0; k < len; k++) {
                x += dx[d];
                y += dy[d];
                spread(x, y, d);
            }
            d = (d + 1) % 4;
        }
    }
    for (int k = 0; k < N - 1; k++) {
        y--;
        spread(x, y, 0);
    }
    cout << answer << "\n";
    return 0;
}
