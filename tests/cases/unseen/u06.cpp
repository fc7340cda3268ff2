#include <cstdio>

int n, ans;
int A[505][505];
// 좌 하 우 상
int dx[4] = { 0, 1, 0, -1 };
int dy[4] = { -1, 0, 1, 0 };

int put(int x, int y, int v) {
    if (x < 1 || x > n || y < 1 || y > n) ans += v;
    else A[x][y] += v;
    return v;
}

void blow(int x, int y, int d) {
    int s = A[x][y];
    int l = (d + 1) % 4;
    int r = (d + 3) % 4;
    int used = 0;
    used += put(x - dx[d] + dx[l], y - dy[d] + dy[l], s / 100);
    used += put(x - dx[d] + dx[r], y - dy[d] + dy[r], s / 100);
    used += put(x + dx[l], y + dy[l], s * 7 / 100);
    used += put(x + dx[r], y + dy[r], s * 7 / 100);
    used += put(x + 2 * dx[l], y + 2 * dy[l], s * 2 / 100);
    used += put(x + 2 * dx[r], y + 2 * dy[r], s * 2 / 100);
    used += put(x + dx[d] + dx[l], y + dy[d] + dy[l], s / 10);
    used += put(x + dx[d] + dx[r], y + dy[d] + dy[r], s / 10);
    used += put(x + 2 * dx[d], y + 2 * dy[d], s * 5 / 100);
    put(x + dx[d], y + dy[d], s - used); // 알파
    A[x][y] = 0;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &A[i][j]);

    int x = n / 2 + 1, y = n / 2 + 1;
    int left = n * n - 1;
    for (int t = 0; left > 0; t++) {
        int d = t % 4;
        int len = t / 2 + 1;
        for (int k = 0; k < len && left > 0; k++) {
            x += dx[d];
            y += dy[d];
            blow(x, y, d);
            left--;
        }
    }
    printf("%d\n", ans);
    return 0;
}
