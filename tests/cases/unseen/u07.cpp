#include <stdio.h>

int n, ans;
int A[500][500];
int dr[] = { 0, 1, 0, -1 };
int dc[] = { -1, 0, 1, 0 };

void put(int r, int c, int v)
{
    if (r >= 0 && r < n && c >= 0 && c < n)
        A[r][c] += v;
    else
        ans += v;
}

void wind(int r, int c, int d)
{
    int L = (d + 1) % 4;
    int R = (d + 3) % 4;
    int s = A[r][c];
    A[r][c] = 0;

    int p1 = s / 100;
    int p2 = s * 2 / 100;
    int p5 = s * 5 / 100;
    int p7 = s * 7 / 100;
    int p10 = s * 10 / 100;
    int alpha = s - 2 * (p1 + p2 + p7 + p10) - p5;

    put(r - dr[d] + dr[L], c - dc[d] + dc[L], p1);
    put(r - dr[d] + dr[R], c - dc[d] + dc[R], p1);
    put(r + 2 * dr[L], c + 2 * dc[L], p2);
    put(r + 2 * dr[R], c + 2 * dc[R], p2);
    put(r + dr[L], c + dc[L], p7);
    put(r + dr[R], c + dc[R], p7);
    put(r + dr[d] + dr[L], c + dc[d] + dc[L], p10);
    put(r + dr[d] + dr[R], c + dc[d] + dc[R], p10);
    put(r + 2 * dr[d], c + 2 * dc[d], p5);
    put(r + dr[d], c + dc[d], alpha);
}

int main()
{
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &A[i][j]);
        }
    }
    int r = n / 2, c = n / 2;
    int dir = 0, dist = 1, cnt = 0, turn = 0;
    while (!(r == 0 && c == 0)) {
        r += dr[dir];
        c += dc[dir];
        wind(r, c, dir);
        cnt++;
        if (cnt == dist) { // 방향 전환
            cnt = 0;
            dir = (dir + 1) % 4;
            turn++;
            if (turn % 2 == 0) dist++;
        }
    }
    printf("%d\n", ans);
    return 0;
}
