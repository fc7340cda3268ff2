#include <iostream>
using namespace std;

int n, lost;
int desert[505][505];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {-1, 0, 1, 0};
int offR[4][9] = {
    {-2, -1, -1, -1, 0, 1, 1, 1, 2},
    {0, 1, 0, -1, 2, 1, 0, -1, 0},
    {-2, -1, -1, -1, 0, 1, 1, 1, 2},
    {0, -1, 0, 1, -2, -1, 0, 1, 0}};
int offC[4][9] = {
    {0, -1, 0, 1, -2, -1, 0, 1, 0},
    {-2, -1, -1, -1, 0, 1, 1, 1, 2},
    {0, 1, 0, -1, 2, 1, 0, -1, 0},
    {-2, -1, -1, -1, 0, 1, 1, 1, 2}};
int rate[9] = {2, 10, 7, 1, 5, 10, 7, 1, 2};

void blow(int r, int c, int d) {
    int total = desert[r][c];
    int rest = total;
    for (int k = 0; k < 9; k++) {
        int nr = r + offR[d][k];
        int nc = c + offC[d][k];
        int part = total * rate[k] / 100;
        rest -= part;
        if (nr < 1 || nr > n || nc < 1 || nc > n) lost += part;
        else desert[nr][nc] += part;
    }
    int ar = r + dr[d], ac = c + dc[d];
    if (ar < 1 || ar > n || ac < 1 || ac > n) lost += rest;
    else desert[ar][ac] += rest;
    desert[r][c] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> desert[i][j];
    int r = n / 2 + 1, c = n / 2 + 1, d = 0;
    for (int len = 1; len < n; len++) {
        int legs = (len == n - 1) ? 3 : 2;
        for (int t = 0; t < legs; t++) {
            for (int s = 0; s < len; s++) {
                r += dr[d];
                c += dc[d];
                blow(r, c, d);
            }
            d = (d + 1) % 4;
        }
    }
    cout << lost << "\n";
    return 0;
}
