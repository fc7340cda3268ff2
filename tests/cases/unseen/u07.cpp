#include <cstdio>
#include <cstring>

int n;
int board[505][505];
int wind[5][5] = {
    {0, 0, 2, 0, 0},
    {0, 10, 7, 1, 0},
    {5, 0, 0, 0, 0},
    {0, 10, 7, 1, 0},
    {0, 0, 2, 0, 0}
};
int y, x, vy = 0, vx = -1;

void turn() {
    int tmp[5][5];
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            tmp[4 - j][i] = wind[i][j];
    memcpy(wind, tmp, sizeof(wind));
    int old = vy;
    vy = -vx;
    vx = old;
}

void spread() {
    int sand = board[y][x];
    int used = 0;
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            int part = sand * wind[i][j] / 100;
            board[y + i - 2][x + j - 2] += part;
            used += part;
        }
    }
    board[y + vy][x + vx] += sand - used;
    board[y][x] = 0;
}

int main() {
    scanf("%d", &n);
    int before = 0, after = 0;
    for (int i = 2; i < n + 2; i++) {
        for (int j = 2; j < n + 2; j++) {
            scanf("%d", &board[i][j]);
            before += board[i][j];
        }
    }
    y = x = n / 2 + 2;
    int len = 1, walked = 0, turns = 0;
    while (!(y == 2 && x == 2)) {
        y += vy;
        x += vx;
        spread();
        if (++walked == len) {
            walked = 0;
            turn();
            turns++;
            if (turns % 2 == 0) len++;
        }
    }
    for (int i = 2; i < n + 2; i++)
        for (int j = 2; j < n + 2; j++)
            after += board[i][j];
    printf("%d\n", before - after);
    return 0;
}
