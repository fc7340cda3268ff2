#include <bits/stdc++.h>
using namespace std;

int n, ans;
int a[500][500];
// eight neighbours, counter-clockwise from the left
int ex[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int ey[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

int put(int x, int y, int dir, int dist, int v) {
    int nx = x + ex[dir % 8] * dist;
    int ny = y + ey[dir % 8] * dist;
    if (nx >= 0 && nx < n && ny >= 0 && ny < n) a[nx][ny] += v;
    else ans += v;
    return v;
}

void spread(int x, int y, int d) {
    int s = a[x][y];
    int rest = s;
    a[x][y] = 0;
    rest -= put(x, y, d, 2, s * 5 / 100);
    rest -= put(x, y, d + 1, 1, s * 10 / 100);
    rest -= put(x, y, d + 7, 1, s * 10 / 100);
    rest -= put(x, y, d + 2, 1, s * 7 / 100);
    rest -= put(x, y, d + 6, 1, s * 7 / 100);
    rest -= put(x, y, d + 2, 2, s * 2 / 100);
    rest -= put(x, y, d + 6, 2, s * 2 / 100);
    rest -= put(x, y, d + 3, 1, s * 1 / 100);
    rest -= put(x, y, d + 5, 1, s * 1 / 100);
    put(x, y, d, 1, rest);
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> a[i][j];
        }
    }
    int x = n / 2, y = n / 2, d = 0;
    int need = 1, cnt = 0, bend = 0;
    while (x != 0 || y != 0) {
        x += ex[d];
        y += ey[d];
        spread(x, y, d);
        cnt++;
        if (cnt == need) {
            cnt = 0;
            d = (d + 2) % 8;
            bend++;
        }
        if (bend == 2) {
            bend = 0;
            need++;
        }
    }
    cout << ans << endl;
}
