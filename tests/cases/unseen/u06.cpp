#include <cstdio>

int n;
int sand[510][510];
int outSand;
// 좌 하 우 상
int dr[4] = {0, 1, 0, -1};
int dc[4] = {-1, 0, 1, 0};

int drop(int r, int c, int amount) {
    if (r < 1 || r > n || c < 1 || c > n) outSand += amount;
    else sand[r][c] += amount;
    return amount;
}

void blow(int r, int c, int d) {
    int a = (d + 1) % 4;
    int b = (d + 3) % 4;
    int s = sand[r][c];
    int rest = s;
    rest -= drop(r + 2 * dr[d], c + 2 * dc[d], s * 5 / 100);
    rest -= drop(r + dr[d] + dr[a], c + dc[d] + dc[a], s * 10 / 100);
    rest -= drop(r + dr[d] + dr[b], c + dc[d] + dc[b], s * 10 / 100);
    rest -= drop(r + dr[a], c + dc[a], s * 7 / 100);
    rest -= drop(r + dr[b], c + dc[b], s * 7 / 100);
    rest -= drop(r + 2 * dr[a], c + 2 * dc[a], s * 2 / 100);
    rest -= drop(r + 2 * dr[b], c + 2 * dc[b], s * 2 / 100);
    rest -= drop(r - dr[d] + dr[a], c - dc[d] + dc[a], s * 1 / 100);
    rest -= drop(r - dr[d] + dr[b], c - dc[d] + dc[b], s * 1 / 100);
    drop(r + dr[d], c + dc[d], rest);
    sand[r][c] = 0;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &sand[i][j]);

    int r = (n + 1) / 2, c = (n + 1) / 2;
    int d = 0, len = 1, walked = 0;
    while (!(r == 1 && c == 1)) {
        r += dr[d];
        c += dc[d];
        blow(r, c, d);
        walked++;
        if (walked == len) {
            walked = 0;
            d = (d + 1) % 4;
            if (d == 0 || d == 2) len++;
        }
    }
    printf("%d\n", outSand);
    return 0;
}
