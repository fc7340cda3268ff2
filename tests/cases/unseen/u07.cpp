#include <cstdio>

int n, a[505][505];
long long gone;

int put(int r, int c, int v) {
    if (r < 1 || r > n || c < 1 || c > n) gone += v;
    else a[r][c] += v;
    return v;
}

// s = -1 : left, s = 1 : right
void horizontal(int r, int c, int s) {
    int v = a[r][c], sum = 0;
    sum += put(r, c + 2 * s, v * 5 / 100);
    sum += put(r - 1, c + s, v * 10 / 100);
    sum += put(r + 1, c + s, v * 10 / 100);
    sum += put(r - 1, c, v * 7 / 100);
    sum += put(r + 1, c, v * 7 / 100);
    sum += put(r - 2, c, v * 2 / 100);
    sum += put(r + 2, c, v * 2 / 100);
    sum += put(r - 1, c - s, v / 100);
    sum += put(r + 1, c - s, v / 100);
    put(r, c + s, v - sum);
    a[r][c] = 0;
}

// s = -1 : up, s = 1 : down
void vertical(int r, int c, int s) {
    int v = a[r][c], sum = 0;
    sum += put(r + 2 * s, c, v * 5 / 100);
    sum += put(r + s, c - 1, v * 10 / 100);
    sum += put(r + s, c + 1, v * 10 / 100);
    sum += put(r, c - 1, v * 7 / 100);
    sum += put(r, c + 1, v * 7 / 100);
    sum += put(r, c - 2, v * 2 / 100);
    sum += put(r, c + 2, v * 2 / 100);
    sum += put(r - s, c - 1, v / 100);
    sum += put(r - s, c + 1, v / 100);
    put(r + s, c, v - sum);
    a[r][c] = 0;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            scanf("%d", &a[i][j]);
        }
    }
    int mid = n / 2 + 1;
    int r = mid, c = mid;
    for (int ring = 1; ring < mid; ring++) {
        while (c > mid - ring) horizontal(r, --c, -1);
        while (r < mid + ring) vertical(++r, c, 1);
        while (c < mid + ring) horizontal(r, ++c, 1);
        while (r > mid - ring) vertical(--r, c, -1);
    }
    while (c > 1) horizontal(r, --c, -1);
    printf("%lld\n", gone);
    return 0;
}
