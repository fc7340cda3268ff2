#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<(b);++i)

const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {-1, 0, 1, 0};
const int sr[10] = {-1, 1, -2, 2, 0, -1, 1, -1, 1, 0};
const int sc[10] = {1, 1, 0, 0, -2, 0, 0, -1, -1, -1};
const int per[10] = {1, 1, 2, 2, 5, 7, 7, 10, 10, 0};

class Desert {
public:
    int n;
    vector<int> g; // 1차원으로 관리

    Desert(int n) : n(n), g(n * n) {}

    pair<int,int> turn(int r, int c, int d) {
        switch (d) {
            case 0: return {r, c};
            case 1: return {-c, r};
            case 2: return {-r, -c};
            default: return {c, -r};
        }
    }

    void spread(int r, int c, int d, long long &acc) {
        array<int, 10> part{};
        int base = g[r * n + c];
        FOR(k, 0, 9) part[k] = base * per[k] / 100;
        part[9] = base - accumulate(part.begin(), part.begin() + 9, 0);
        g[r * n + c] = 0;
        FOR(k, 0, 10) {
            int a, b;
            tie(a, b) = turn(sr[k], sc[k], d);
            a += r; b += c;
            if (a < 0 or a >= n or b < 0 or b >= n) acc += part[k];
            else g[a * n + b] += part[k];
        }
    }

    void go(int r, int c, int d, int len, long long &acc) {
        FOR(i, 0, len) {
            r += dr[d], c += dc[d];
            if (c < 0) return;
            spread(r, c, d, acc);
        }
        go(r, c, (d + 1) % 4, len + (d % 2 == 1), acc);
    }
};

int main() {
    ios_base::sync_with_stdio(false); cin.tie(nullptr);
    int T = 1;
    // cin >> T;
    while (T--) {
        int n; cin >> n;
        Desert ds(n);
        for (int &x : ds.g) cin >> x;
        long long ans = 0;
        ds.go(n / 2, n / 2, 0, 1, ans);
        cout << ans << "\n";
    }
    return 0;
}
