#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i < (b); i++)
typedef long long ll;
typedef vector<vector<int>> mat;

const int dy[] = {0, 1, 0, -1};
const int dx[] = {-1, 0, 1, 0};

mat w = {
    {0, 0, 2, 0, 0},
    {0, 10, 7, 1, 0},
    {5, 0, 0, 0, 0},
    {0, 10, 7, 1, 0},
    {0, 0, 2, 0, 0}
};

// 반시계 회전
void rot() {
    mat tmp(5, vector<int>(5));
    rep(i, 0, 5) rep(j, 0, 5) tmp[4 - j][i] = w[i][j];
    w = tmp;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n;
    cin >> n;
    mat g(n + 4, vector<int>(n + 4, 0)); // 패딩 2칸
    rep(i, 0, n) rep(j, 0, n) cin >> g[i + 2][j + 2];

    vector<int> steps;
    rep(i, 1, n) {
        steps.push_back(i);
        steps.push_back(i);
    }
    steps.push_back(n - 1);

    int y = n / 2 + 2, x = n / 2 + 2, d = 0;
    for (int s : steps) {
        while (s--) {
            y += dy[d], x += dx[d];
            int cur = g[y][x];
            int rest = cur;
            g[y][x] = 0;
            rep(i, 0, 5) rep(j, 0, 5) {
                int mv = cur * w[i][j] / 100;
                g[y + i - 2][x + j - 2] += mv;
                rest -= mv;
            }
            g[y + dy[d]][x + dx[d]] += rest;
        }
        d = (d + 1) % 4;
        rot();
    }

    ll res = 0;
    rep(i, 0, n + 4) rep(j, 0, n + 4) {
        if (i < 2 || j < 2 || i >= n + 2 || j >= n + 2) res += g[i][j];
    }
    cout << res;
}
