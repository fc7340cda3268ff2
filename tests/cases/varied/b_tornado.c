#include <stdio.h>
#define PAD 5

int a[512][512];
int w[4][5][5] = { {
    {0,0,2,0,0},
    {0,10,7,1,0},
    {5,0,0,0,0},
    {0,10,7,1,0},
    {0,0,2,0,0}
} };
int mr[4] = {0,1,0,-1}, mc[4] = {-1,0,1,0};

void go(int *r, int *c, int d)
{
    int i, j, s, t, sum = 0;
    *r += mr[d];
    *c += mc[d];
    s = a[*r][*c];
    for (i = -2; i <= 2; i++)
        for (j = -2; j <= 2; j++) {
            t = s * w[d][i+2][j+2] / 100;
            a[*r+i][*c+j] += t;
            sum += t;
        }
    a[*r+mr[d]][*c+mc[d]] += s - sum;
    /* 지나간 칸은 다시 안 보니까 0으로 안 만들어도 됨 */
}

int main()
{
    int n, i, j, k, r, c;
    int d = 0, len = 1, walked = 0, turns = 0;
    long long ans = 0;

    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &a[i+PAD][j+PAD]);

    /* 반시계 회전 */
    for (k = 1; k < 4; k++)
        for (i = 0; i < 5; i++)
            for (j = 0; j < 5; j++)
                w[k][4-j][i] = w[k-1][i][j];

    r = c = n / 2 + PAD;
    for (k = 1; k < n * n; k++) {
        go(&r, &c, d);
        if (++walked == len) {
            walked = 0;
            d = (d + 1) & 3;
            if (++turns % 2 == 0) len++;
        }
    }

    for (i = 0; i < n + 2 * PAD; i++)
        for (j = 0; j < n + 2 * PAD; j++) {
            if (i >= PAD && i < n + PAD && j >= PAD && j < n + PAD) continue;
            ans += a[i][j];
        }
    printf("%lld\n", ans);
    return 0;
}
