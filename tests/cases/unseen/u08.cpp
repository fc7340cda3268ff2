#include <bits/stdc++.h>
using namespace std;

const int dx[4] = {0, 1, 0, -1};
const int dy[4] = {-1, 0, 1, 0};
int n, res;
int B[505][505];

// puts the share on (x, y) and tells how much that was
int give(int x, int y, int v) {
    if (x >= 0 && x < n && y >= 0 && y < n) B[x][y] += v;
    else res += v;
    return v;
}

void storm(int x, int y, int d) {
    int s = B[x][y];
    if (s == 0) return;
    int l = (d + 1) % 4;
    int r = (d + 3) % 4;
    int fx = x + dx[d], fy = y + dy[d];
    int bx = x - dx[d], by = y - dy[d];
    int spent = 0;

    spent += give(bx + dx[l], by + dy[l], s / 100);
    spent += give(bx + dx[r], by + dy[r], s / 100);
    spent += give(x + dx[l], y + dy[l], s * 7 / 100);
    spent += give(x + dx[r], y + dy[r], s * 7 / 100);
    spent += give(x + 2 * dx[l], y + 2 * dy[l], s * 2 / 100);
    spent += give(x + 2 * dx[r], y + 2 * dy[r], s * 2 / 100);
    spent += give(fx + dx[l], fy + dy[l], s * 10 / 100);
    spent += give(fx + dx[r], fy + dy[r], s * 10 / 100);
    spent += give(fx + dx[d], fy + dy[d], s * 5 / 100);

    give(fx, fy, s - spent);
    B[x][y] = 0;
}

void run() {
    int x = n / 2, y = n / 2;
    int d = 0;
    for (int leg = 0; ; leg++) {
        int dist = leg / 2 + 1;
        while (dist--) {
            x += dx[d];
            y += dy[d];
            storm(x, y, d);
            if (x <= 0 && y <= 0) return;
        }
        d = (d + 1) % 4;
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> B[i][j];
        }
    }
    run();
    cout << res << endl;
}
