#include <bits/stdc++.h>
using namespace std;

struct Piece {
    int r, c, pct;
};

int n;
vector<vector<int>> a;
vector<Piece> shape[4];
const int mr[] = {0, 1, 0, -1};
const int mc[] = {-1, 0, 1, 0};

bool inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n;
}

void init() {
    shape[0] = {{-2, 0, 2}, {-1, -1, 10}, {-1, 0, 7}, {-1, 1, 1}, {0, -2, 5},
                {1, -1, 10}, {1, 0, 7}, {1, 1, 1}, {2, 0, 2}};
    for (int d = 1; d < 4; d++) {
        for (auto p : shape[d - 1]) {
            shape[d].push_back({-p.c, p.r, p.pct});
        }
    }
}

long long scatter(int r, int c, int d) {
    long long fell = 0;
    int origin = a[r][c];
    for (auto &p : shape[d]) {
        int amount = origin * p.pct / 100;
        a[r][c] -= amount;
        if (inside(r + p.r, c + p.c)) a[r + p.r][c + p.c] += amount;
        else fell += amount;
    }
    if (inside(r + mr[d], c + mc[d])) a[r + mr[d]][c + mc[d]] += a[r][c];
    else fell += a[r][c];
    a[r][c] = 0;
    return fell;
}

int main() {
    cin >> n;
    a.assign(n, vector<int>(n));
    for (auto &row : a)
        for (auto &v : row) cin >> v;
    init();

    int r = n / 2, c = n / 2;
    long long total = 0;
    for (int leg = 0;; leg++) {
        int d = leg % 4;
        int steps = leg / 2 + 1;
        while (steps--) {
            r += mr[d];
            c += mc[d];
            total += scatter(r, c, d);
            if (r == 0 && c == 0) {
                cout << total << endl;
                return 0;
            }
        }
    }
}
