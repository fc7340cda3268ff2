#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

struct Share {
    int front, side, pct;
};

int N;
vector<vector<int>> sand;
vector<Share> shares = {
    {2, 0, 5},
    {1, 1, 10}, {1, -1, 10},
    {0, 1, 7}, {0, -1, 7},
    {0, 2, 2}, {0, -2, 2},
    {-1, 1, 1}, {-1, -1, 1}
};

bool inRange(int x, int y) {
    return 0 <= x && x < N && 0 <= y && y < N;
}

ll sumAll() {
    ll s = 0;
    for (auto &row : sand)
        for (int v : row) s += v;
    return s;
}

void spread(int x, int y, int vx, int vy) {
    int cur = sand[x][y];
    int alpha = cur;
    sand[x][y] = 0;
    for (auto &s : shares) {
        int nx = x + vx * s.front - vy * s.side;
        int ny = y + vy * s.front + vx * s.side;
        int amount = cur * s.pct / 100;
        alpha -= amount;
        if (inRange(nx, ny)) sand[nx][ny] += amount;
    }
    if (inRange(x + vx, y + vy)) sand[x + vx][y + vy] += alpha;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> N;
    sand.assign(N, vector<int>(N));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) cin >> sand[i][j];
    ll before = sumAll();

    vector<vector<bool>> visited(N, vector<bool>(N, false));
    int x = N / 2, y = N / 2;
    int vx = 0, vy = -1;
    visited[x][y] = true;
    for (int step = 1; step < N * N; step++) {
        x += vx;
        y += vy;
        visited[x][y] = true;
        spread(x, y, vx, vy);
        // 왼쪽 칸을 아직 안 갔으면 꺾는다
        int lx = -vy, ly = vx;
        if (inRange(x + lx, y + ly) && !visited[x + lx][y + ly]) {
            vx = lx;
            vy = ly;
        }
    }
    // 처음 양 - 남은 양
    cout << before - sumAll() << endl;
}
