#include <stdio.h>

int N;
int A[500][500];
long long ans;

void put(int y, int x, int v) {
    if (y >= 0 && y < N && x >= 0 && x < N) A[y][x] += v;
    else ans += v;
}

void horizontal(int y, int x, int s) {
    int v = A[y][x];
    int p1 = v / 100, p2 = v * 2 / 100, p5 = v * 5 / 100;
    int p7 = v * 7 / 100, p10 = v / 10;
    put(y - 1, x - s, p1);
    put(y + 1, x - s, p1);
    put(y - 2, x, p2);
    put(y + 2, x, p2);
    put(y - 1, x, p7);
    put(y + 1, x, p7);
    put(y - 1, x + s, p10);
    put(y + 1, x + s, p10);
    put(y, x + 2 * s, p5);
    put(y, x + s, v - 2 * (p1 + p2 + p7 + p10) - p5);
    A[y][x] = 0;
}

void vertical(int y, int x, int s) {
    int v = A[y][x];
    int p1 = v / 100, p2 = v * 2 / 100, p5 = v * 5 / 100;
    int p7 = v * 7 / 100, p10 = v / 10;
    put(y - s, x - 1, p1);
    put(y - s, x + 1, p1);
    put(y, x - 2, p2);
    put(y, x + 2, p2);
    put(y, x - 1, p7);
    put(y, x + 1, p7);
    put(y + s, x - 1, p10);
    put(y + s, x + 1, p10);
    put(y + 2 * s, x, p5);
    put(y + s, x, v - 2 * (p1 + p2 + p7 + p10) - p5);
    A[y][x] = 0;
}

int main() {
    scanf("%d", &N);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            scanf("%d", &A[i][j]);
    int y = N / 2, x = N / 2;
    for (int k = 1; k < N; k += 2) {
        for (int i = 0; i < k; i++) horizontal(y, --x, -1);
        for (int i = 0; i < k; i++) vertical(++y, x, 1);
        for (int i = 0; i < k + 1; i++) horizontal(y, ++x, 1);
        for (int i = 0; i < k + 1; i++) vertical(--y, x, -1);
    }
    while (x > 0) horizontal(y, --x, -1);
    printf("%lld\n", ans);
    return 0;
}
