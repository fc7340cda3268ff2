#include <bits/stdc++.h>
using namespace std;

struct Pos {
    int y, x;
};

const int dy[4] = {0, 1, 0, -1};
const int dx[4] = {-1, 0, 1, 0};
int n;
long long ans;
vector<vector<int>> MAP;

bool inRange(int y, int x) {
    return 0 <= y && y < n && 0 <= x && x < n;
}

int drop(int y, int x, int v) {
    if (inRange(y, x)) MAP[y][x] += v;
    else ans += v;
    return v;
}

void moveSand(Pos p, int d) {
    int s = MAP[p.y][p.x];
    int used = 0;
    int fy = p.y + dy[d], fx = p.x + dx[d];
    int by = p.y - dy[d], bx = p.x - dx[d];
    for (int k = 1; k <= 3; k += 2) {
        int e = (d + k) % 4; // 양 옆
        used += drop(by + dy[e], bx + dx[e], s / 100);
        used += drop(p.y + dy[e], p.x + dx[e], s * 7 / 100);
        used += drop(p.y + 2 * dy[e], p.x + 2 * dx[e], s * 2 / 100);
        used += drop(fy + dy[e], fx + dx[e], s * 10 / 100);
    }
    used += drop(fy + dy[d], fx + dx[d], s * 5 / 100);
    drop(fy, fx, s - used);
    MAP[p.y][p.x] = 0;
}

void solve() {
    vector<vector<bool>> visited(n, vector<bool>(n, false));
    Pos cur = {n / 2, n / 2};
    visited[cur.y][cur.x] = true;
    int d = 0;
    for (int cnt = 1; cnt < n * n; cnt++) {
        cur.y += dy[d];
        cur.x += dx[d];
        visited[cur.y][cur.x] = true;
        moveSand(cur, d);
        int nd = (d + 1) % 4;
        if (!visited[cur.y + dy[nd]][cur.x + dx[nd]]) d = nd;
    }
}

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin >> n;
    MAP.assign(n, vector<int>(n));
    for (auto &row : MAP)
        for (int &v : row) cin >> v;
    solve();
    cout << ans << endl;
}
