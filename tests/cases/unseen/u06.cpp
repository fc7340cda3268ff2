#include <iostream>
using namespace std;

int N;
int sand[500][500];
int ans = 0;

int dy[4] = {0, 1, 0, -1};
int dx[4] = {-1, 0, 1, 0};
// the last column is alpha
int wy[4][10] = {
    {-1, 1, -1, 1, -2, 2, -1, 1, 0, 0},
    {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1},
    {-1, 1, -1, 1, -2, 2, -1, 1, 0, 0},
    {1, 1, 0, 0, 0, 0, -1, -1, -2, -1}};
int wx[4][10] = {
    {1, 1, 0, 0, 0, 0, -1, -1, -2, -1},
    {-1, 1, -1, 1, -2, 2, -1, 1, 0, 0},
    {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1},
    {-1, 1, -1, 1, -2, 2, -1, 1, 0, 0}};
int pct[9] = {1, 1, 7, 7, 2, 2, 10, 10, 5};

void spreadSand(int y, int x, int dir) {
    int whole = sand[y][x];
    int rest = whole;
    for (int k = 0; k < 10; k++) {
        int ny = y + wy[dir][k];
        int nx = x + wx[dir][k];
        int fly;
        if (k < 9) fly = whole * pct[k] / 100;
        else fly = rest;
        rest -= fly;
        if (ny < 0 || nx < 0 || ny >= N || nx >= N) {
            ans += fly;
            continue;
        }
        sand[ny][nx] += fly;
    }
    sand[y][x] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            cin >> sand[i][j];

    int y = N / 2, x = N / 2, dir = 0;
    for (int len = 1; len < N; len++) {
        int times = (len == N - 1) ? 3 : 2;
        for (int t = 0; t < times; t++) {
            for (int s = 0; s < len; s++) {
                y += dy[dir];
                x += dx[dir];
                spreadSand(y, x, dir);
            }
            dir = (dir + 1) % 4;
        }
    }
    cout << ans << "\n";
    return 0;
}
