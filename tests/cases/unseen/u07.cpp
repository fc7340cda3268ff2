#include <cstdio>
#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;

const int dy[] = { 0, 1, 0, -1 };
const int dx[] = { -1, 0, 1, 0 };

Grid rotateOnce(const Grid& src)
{
    Grid dst(5, vector<int>(5, 0));
    for (int i = 0; i < 5; ++i)
        for (int j = 0; j < 5; ++j)
            dst[4 - j][i] = src[i][j]; // 반시계
    return dst;
}

int main()
{
    int N;
    scanf("%d", &N);
    // 테두리 2칸 패딩
    Grid A(N + 4, vector<int>(N + 4, 0));
    long long before = 0;
    for (int i = 2; i < N + 2; ++i) {
        for (int j = 2; j < N + 2; ++j) {
            scanf("%d", &A[i][j]);
            before += A[i][j];
        }
    }

    Grid mask = {
        { 0, 0, 2, 0, 0 },
        { 0, 10, 7, 1, 0 },
        { 5, 0, 0, 0, 0 },
        { 0, 10, 7, 1, 0 },
        { 0, 0, 2, 0, 0 }
    };

    int y = N / 2 + 2, x = N / 2 + 2;
    int dir = 0, dist = 1, moved = 0, turns = 0;
    while (!(y == 2 && x == 2)) {
        y += dy[dir];
        x += dx[dir];
        int cur = A[y][x];
        int alpha = cur;
        A[y][x] = 0;
        for (int i = 0; i < 5; ++i) {
            for (int j = 0; j < 5; ++j) {
                int s = cur * mask[i][j] / 100;
                A[y + i - 2][x + j - 2] += s;
                alpha -= s;
            }
        }
        A[y + dy[dir]][x + dx[dir]] += alpha;

        if (++moved == dist) {
            moved = 0;
            dir = (dir + 1) % 4;
            mask = rotateOnce(mask);
            turns++;
            if (turns % 2 == 0) dist++;
        }
    }

    long long after = 0;
    for (int i = 2; i < N + 2; ++i)
        for (int j = 2; j < N + 2; ++j)
            after += A[i][j];
    printf("%lld\n", before - after);
    return 0;
}
