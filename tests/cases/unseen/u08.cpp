#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> Grid;

Grid turnLeft(const Grid& m) {
    Grid res = m;
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            res[4 - j][i] = m[i][j];
    return res;
}

int main() {
    int n;
    cin >> n;
    Grid g(n + 4, vector<int>(n + 4, 0));
    for (int i = 2; i < n + 2; i++)
        for (int j = 2; j < n + 2; j++)
            cin >> g[i][j];
    Grid mask = {
        {0, 0, 2, 0, 0},
        {0, 10, 7, 1, 0},
        {5, 0, 0, 0, 0},
        {0, 10, 7, 1, 0},
        {0, 0, 2, 0, 0}};
    int x = n / 2 + 2, y = n / 2 + 2;
    int vx = 0, vy = -1;
    int walked = 0, turns = 0;
    while (!(x == 2 && y == 2)) {
        x += vx;
        y += vy;
        int sand = g[x][y];
        g[x][y] = 0;
        int used = 0;
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                int share = sand * mask[i][j] / 100;
                g[x + i - 2][y + j - 2] += share;
                used += share;
            }
        }
        g[x + vx][y + vy] += sand - used;
        walked++;
        if (walked == turns / 2 + 1) {
            walked = 0;
            turns++;
            swap(vx, vy);
            vx = -vx;
            mask = turnLeft(mask);
        }
    }
    long long answer = 0;
    for (int i = 0; i < n + 4; i++) {
        for (int j = 0; j < n + 4; j++) {
            bool inside = i >= 2 && i < n + 2 && j >= 2 && j < n + 2;
            if (!inside) answer += g[i][j];
        }
    }
    cout << answer << endl;
}
