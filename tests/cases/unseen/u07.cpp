#include <cstdio>
#include <cstring>
#define MAX 505

int n, total, remain;
int board[MAX][MAX];
int ratio[5][5] = {
    {0, 0, 2, 0, 0},
    {0, 10, 7, 1, 0},
    {5, 0, 0, 0, 0},
    {0, 10, 7, 1, 0},
    {0, 0, 2, 0, 0}
};
int dr[] = {0, 1, 0, -1};
int dc[] = {-1, 0, 1, 0};

void rotateRatio()
{
    int tmp[5][5];
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            tmp[4 - j][i] = ratio[i][j];
    memcpy(ratio, tmp, sizeof(tmp));
}

void blow(int r, int c, int dir)
{
    int cur = board[r][c];
    int moved = 0;
    board[r][c] = 0;
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            int amount = cur * ratio[i][j] / 100;
            board[r + i - 2][c + j - 2] += amount;
            moved += amount;
        }
    }
    board[r + dr[dir]][c + dc[dir]] += cur - moved;
}

int main()
{
    scanf("%d", &n);
    // 바깥 2칸 패딩
    for (int i = 2; i < n + 2; i++) {
        for (int j = 2; j < n + 2; j++) {
            scanf("%d", &board[i][j]);
            total += board[i][j];
        }
    }
    int r = n / 2 + 2, c = n / 2 + 2;
    int dir = 0, dist = 1, step = 0, turn = 0;
    while (!(r == 2 && c == 2)) {
        r += dr[dir];
        c += dc[dir];
        blow(r, c, dir);
        step++;
        if (step == dist) {
            step = 0;
            dir = (dir + 1) % 4;
            rotateRatio();
            turn++;
            if (turn % 2 == 0) dist++;
        }
    }
    for (int i = 2; i < n + 2; i++)
        for (int j = 2; j < n + 2; j++)
            remain += board[i][j];
    printf("%d\n", total - remain);
    return 0;
}
