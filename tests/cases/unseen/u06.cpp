#include <iostream>
using namespace std;

int n;
int sand[501][501];
int result = 0;

// 좌, 하, 우, 상
int dr[4] = {0, 1, 0, -1};
int dc[4] = {-1, 0, 1, 0};

// y 기준 상대 위치
int sr[4][9] = {
    {0, -1, 1, -2, -1, 1, 2, -1, 1},
    {2, 1, 1, 0, 0, 0, 0, -1, -1},
    {0, -1, 1, -2, -1, 1, 2, -1, 1},
    {-2, -1, -1, 0, 0, 0, 0, 1, 1}
};
int sc[4][9] = {
    {-2, -1, -1, 0, 0, 0, 0, 1, 1},
    {0, -1, 1, -2, -1, 1, 2, -1, 1},
    {2, 1, 1, 0, 0, 0, 0, -1, -1},
    {0, -1, 1, -2, -1, 1, 2, -1, 1}
};
int per[9] = {5, 10, 10, 2, 7, 7, 2, 1, 1};

void blow(int r, int c, int d) {
    int origin = sand[r][c];
    int used = 0;
    for (int i = 0; i < 9; i++) {
        int nr = r + sr[d][i];
        int nc = c + sc[d][i];
        int part = origin * per[i] / 100;
        used += part;
        if (nr < 1 || nr > n || nc < 1 || nc > n) {
            result += part;
            continue;
        }
        sand[nr][nc] += part;
    }
    int ar = r + dr[d];
    int ac = c + dc[d];
    if (ar < 1 || ar > n || ac < 1 || ac > n) result += origin - used;
    else sand[ar][ac] += origin - used;
    sand[r][c] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> sand[i][j];

    int r = n / 2 + 1, c = n / 2 + 1;
    int d = 0;
    for (int len = 1; len < n; len++) {
        for (int t = 0; t < 2; t++) {
            for (int k = 0; k < len; k++) {
                r += dr[d];
                c += dc[d];
                blow(r, c, d);
            }
            d = (d + 1) % 4;
        }
    }
    // 마지막 윗줄
    for (int k = 0; k < n - 1; k++) {
        c--;
        blow(r, c, 0);
    }
    cout << result << "\n";
    return 0;
}
