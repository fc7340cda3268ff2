#include <bits/stdc++.h>
#define fastio cin.tie(0)->sync_with_stdio(0)
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
using ll = long long;

struct Wind { int r, c, p; };

int main() {
    fastio;
    int n; cin >> n;
    vector<vector<int>> v(n, vector<int>(n));
    for (auto& row : v) for (auto& e : row) cin >> e;

    vector<Wind> w = {
        {-2, 0, 2},
        {-1, -1, 10}, {-1, 0, 7}, {-1, 1, 1},
        {0, -2, 5},
        {1, -1, 10}, {1, 0, 7}, {1, 1, 1},
        {2, 0, 2}
    };
    ll ret = 0;
    int r = n / 2, c = n / 2, dr = 0, dc = -1;

    auto OOB = [&](int a, int b) { return min(a, b) < 0 || max(a, b) >= n; };
    auto add = [&](int a, int b, int val) {
        (OOB(a, b)) ? ret += val : v[a][b] += val;
    };
    auto rot = [](int& a, int& b) { swap(a, b); a = -a; };

    for (int t = 2; r || c; t++) {
        rep(_, min(t / 2, n - 1)) {
            r += dr, c += dc;
            int cur = exchange(v[r][c], 0), used = 0;
            for (const auto& e : w) {
                int q = cur * e.p / 100;
                add(r + e.r, c + e.c, q);
                used += q;
            }
            add(r + dr, c + dc, cur - used);
        }
        // 방향이랑 바람을 같이 돌림
        rot(dr, dc);
        for (auto& e : w) rot(e.r, e.c);
    }
    cout << ret << '\n';
}
