#include <iostream>
using namespace std;

int N;
int sand[501][501];
int ans = 0;
int dy[4] = {0, 1, 0, -1};
int dx[4] = {-1, 0, 1, 0};

void put(int y, int x, int v) {
    if (y < 1 || y > N || x < 1 || x > N) {
        ans += v;
        return;
    }
    sand[y][x] += v;
}

void spread(int y, int x, int d) {
    int l = (d + 1) % 4;
    int r = (d + 3) % 4;
    int s = sand[y][x];
    int p1 = s * 1 / 100;
    int p2 = s * 2 / 100;
    int p5 = s * 5 / 100;
    int p7 = s * 7 / 100;
    int p10 = s * 10 / 100;
    put(y - dy[d] + dy[l], x - dx[d] + dx[l], p1);
    put(y - dy[d] + dy[r], x - dx[d] + dx[r], p1);
    put(y + dy[l] * 2, x + dx[l] * 2, p2);
    put(y + dy[r] * 2, x + dx[r] * 2, p2);
    put(y + dy[l], x + dx[l], p7);
    put(y + dy[r], x + dx[r], p7);
    put(y + dy[d] + dy[l], x + dx[d] + dx[l], p10);
    put(y + dy[d] + dy[r], x + dx[d] + dx[r], p10);
    put(y + dy[d] * 2, x + dx[d] * 2, p5);
    put(y + dy[d], x + dx[d], s - p5 - 2 * (p1 + p2 + p7 + p10));
    sand[y][x] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            cin >> sand[i][j];

    int y = (N + 1) / 2, x = (N + 1) / 2;
    int d = 0;
    for (int len = 1; len < N; len++) {
        int rep = (len == N - 1) ? 3 : 2;
        for (int t = 0; t < rep; t++) {
            for (int k = 0; k < len; k++) {
                y += dy[d];
                x += dx[d];
                spread(y, x, d);
            }
            d = (d + 1) % 4;
        }
    }
    cout << ans << "\n";
    return 0;
}
