#include <cstdio>
#include <cstring>

int N;
int A[505][505]; // 바깥에 두 칸씩 여유
int wind[5][5] = {
    {0, 0, 2, 0, 0},
    {0, 10, 7, 1, 0},
    {5, 0, 0, 0, 0},
    {0, 10, 7, 1, 0},
    {0, 0, 2, 0, 0}
};
const int dy[] = {0, 1, 0, -1};
const int dx[] = {-1, 0, 1, 0};

void rotateWind()
{
    int tmp[5][5];
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            tmp[4 - j][i] = wind[i][j];
    memcpy(wind, tmp, sizeof(wind));
}

int main()
{
    scanf("%d", &N);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            scanf("%d", &A[i + 2][j + 2]);

    int y = N / 2 + 2, x = N / 2 + 2;
    int dir = 0, len = 1, moved = 0, turns = 0;
    while (!(y == 2 && x == 2))
    {
        y += dy[dir];
        x += dx[dir];
        int origin = A[y][x];
        int rest = origin;
        for (int i = 0; i < 5; i++)
        {
            for (int j = 0; j < 5; j++)
            {
                int s = origin * wind[i][j] / 100;
                A[y + i - 2][x + j - 2] += s;
                rest -= s;
            }
        }
        A[y + dy[dir]][x + dx[dir]] += rest;
        A[y][x] = 0;

        if (++moved == len)
        {
            moved = 0;
            dir = (dir + 1) % 4;
            rotateWind();
            turns++;
            if (turns % 2 == 0) len++;
        }
    }

    int out = 0;
    for (int i = 0; i < N + 4; i++)
        for (int j = 0; j < N + 4; j++)
            if (i < 2 || j < 2 || i >= N + 2 || j >= N + 2)
                out += A[i][j];
    printf("%d\n", out);
    return 0;
}
