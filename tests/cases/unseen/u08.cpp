#include <cstdio>
#define MAX 505

int n, res;
int map[MAX][MAX];
int cx, cy;
int mx[4] = { 0, 1, 0, -1 };
int my[4] = { -1, 0, 1, 0 };
// offsets from the cell where the tornado stands before it moves
int sx[4][9] = {
    { -1, 1, -1, 1, -2, 2, -1, 1, 0 },
    { 0, 0, 1, 1, 1, 1, 2, 2, 3 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0 },
    { 0, 0, -1, -1, -1, -1, -2, -2, -3 }
};
int sy[4][9] = {
    { 0, 0, -1, -1, -1, -1, -2, -2, -3 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0 },
    { 0, 0, 1, 1, 1, 1, 2, 2, 3 },
    { -1, 1, -1, 1, -2, 2, -1, 1, 0 }
};
int percent[9] = { 1, 1, 7, 7, 2, 2, 10, 10, 5 };

void go(int dir, int cnt)
{
    for (int t = 0; t < cnt; t++)
    {
        int yx = cx + mx[dir];
        int yy = cy + my[dir];
        int sum = 0;
        for (int i = 0; i < 9; i++)
        {
            int nx = cx + sx[dir][i];
            int ny = cy + sy[dir][i];
            int tmp = map[yx][yy] * percent[i] / 100;
            if (nx < 0 || nx >= n || ny < 0 || ny >= n) res += tmp;
            else map[nx][ny] += tmp;
            sum += tmp;
        }
        int ax = yx + mx[dir];
        int ay = yy + my[dir];
        if (ax < 0 || ax >= n || ay < 0 || ay >= n) res += map[yx][yy] - sum;
        else map[ax][ay] += map[yx][yy] - sum;
        map[yx][yy] = 0;
        cx = yx;
        cy = yy;
    }
}

int main()
{
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &map[i][j]);
    cx = n / 2;
    cy = n / 2;
    for (int k = 1; k < n; k += 2)
    {
        go(0, k);
        go(1, k);
        go(2, k + 1);
        go(3, k + 1);
    }
    go(0, n - 1);
    printf("%d\n", res);
    return 0;
}
