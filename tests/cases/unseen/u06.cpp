#include <iostream>
using namespace std;

int N;
int sandMap[501][501];
int gone = 0;

int my[4] = {0, 1, 0, -1};
int mx[4] = {-1, 0, 1, 0};

int wy[4][10] = {
    {-1, 1, -2, 2, 0, -1, 1, -1, 1, 0},
    {-1, -1, 0, 0, 2, 0, 0, 1, 1, 1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1, 0},
    {1, 1, 0, 0, -2, 0, 0, -1, -1, -1}};
int wx[4][10] = {
    {1, 1, 0, 0, -2, 0, 0, -1, -1, -1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1, 0},
    {-1, -1, 0, 0, 2, 0, 0, 1, 1, 1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1, 0}};
int rate[9] = {1, 1, 2, 2, 5, 7, 7, 10, 10};

void sweep(int y, int x, int dir) {
    int origin = sandMap[y][x];
    for (int k = 0; k < 9; k++) {
        int ny = y + wy[dir][k];
        int nx = x + wx[dir][k];
        int piece = origin * rate[k] / 100;
        if (ny < 1 || ny > N || nx < 1 || nx > N) gone += piece;
        else sandMap[ny][nx] += piece;
        sandMap[y][x] -= piece;
    }
    int ay = y + wy[dir][9];
    int ax = x + wx[dir][9];
    if (ay < 1 || ay > N || ax < 1 || ax > N) gone += sandMap[y][x];
    else sandMap[ay][ax] += sandMap[y][x];
    sandMap[y][x] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            cin >> sandMap[i][j];

    int y = (N + 1) / 2, x = (N + 1) / 2;
    int dir = 0;
    for (int len = 1; len < N; len++) {
        int legs = (len == N - 1) ? 3 : 2;
        for (int t = 0; t < legs; t++) {
            for (int s = 0; s < len; s++) {
                y += my[dir];
                x += mx[dir];
                sweep(y, x, dir);
            }
            dir = (dir + 1) % 4;
        }
    }
    cout << gone << "\n";
    return 0;
}
