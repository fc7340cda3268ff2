#include <iostream>
#include <vector>
using namespace std;

struct Info { int front, side, per; };
vector<Info> info = {
    {2, 0, 5}, {1, 1, 10}, {1, -1, 10},
    {0, 1, 7}, {0, -1, 7}, {0, 2, 2},
    {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1}
};
int n, cx, cy;
vector<vector<int>> arr;

bool inside(int x, int y) {
    return 1 <= x && x <= n && 1 <= y && y <= n;
}

long long go(int dx, int dy, int cnt) {
    long long lost = 0;
    for (int t = 0; t < cnt; t++) {
        cx += dx;
        cy += dy;
        int total = arr[cx][cy];
        int rest = total;
        arr[cx][cy] = 0;
        for (auto &e : info) {
            int nx = cx + e.front * dx + e.side * dy;
            int ny = cy + e.front * dy + e.side * dx;
            int amount = total * e.per / 100;
            rest -= amount;
            if (inside(nx, ny)) arr[nx][ny] += amount;
            else lost += amount;
        }
        int ax = cx + dx, ay = cy + dy;
        if (inside(ax, ay)) arr[ax][ay] += rest;
        else lost += rest;
    }
    return lost;
}

int main() {
    cin >> n;
    arr.assign(n + 1, vector<int>(n + 1, 0));
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            cin >> arr[i][j];
        }
    }
    cx = cy = (n + 1) / 2;
    long long result = 0;
    for (int k = 1; k < n; k += 2) {
        result += go(0, -1, k);
        result += go(1, 0, k);
        result += go(0, 1, k + 1);
        result += go(-1, 0, k + 1);
    }
    result += go(0, -1, n - 1);
    cout << result << endl;
    return 0;
}
