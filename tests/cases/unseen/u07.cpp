#include <cstdio>
#include <vector>
using namespace std;

struct Grain {
    int y, x, pct;
};

int n;
long long escaped = 0;
vector<vector<int>> ground;
vector<Grain> shape = {
    {-1, 1, 1}, {1, 1, 1},
    {-1, 0, 7}, {1, 0, 7},
    {-2, 0, 2}, {2, 0, 2},
    {-1, -1, 10}, {1, -1, 10},
    {0, -2, 5}};
const int DY[] = {0, 1, 0, -1};
const int DX[] = {-1, 0, 1, 0};

bool outside(int y, int x) {
    return y < 0 || y >= n || x < 0 || x >= n;
}

void rotateShape() {
    for (auto &g : shape) {
        int old = g.y;
        g.y = -g.x;
        g.x = old;
    }
}

void storm(int y, int x, int dir) {
    int amount = ground[y][x];
    int moved = 0;
    for (const Grain &g : shape) {
        int cut = amount * g.pct / 100;
        if (outside(y + g.y, x + g.x)) {
            escaped += cut;
        } else {
            ground[y + g.y][x + g.x] += cut;
        }
        moved += cut;
    }
    int ay = y + DY[dir], ax = x + DX[dir];
    if (outside(ay, ax)) escaped += amount - moved;
    else ground[ay][ax] += amount - moved;
    ground[y][x] = 0;
}

int main() {
    scanf("%d", &n);
    ground.assign(n, vector<int>(n));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &ground[i][j]);

    int y = n / 2, x = n / 2;
    for (int leg = 0; leg < 2 * n - 1; leg++) {
        int dir = leg % 4;
        int steps = leg / 2 + 1;
        if (steps == n) steps--;
        while (steps--) {
            y += DY[dir];
            x += DX[dir];
            storm(y, x, dir);
        }
        rotateShape();
    }
    printf("%lld\n", escaped);
    return 0;
}
