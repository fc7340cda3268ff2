#include <iostream>
using namespace std;

int N, total;
int sand[505][505];
int mr[4] = {0, 1, 0, -1};
int mc[4] = {-1, 0, 1, 0};
int sr[4][10] = {
    {-2, -1, -1, -1, 0, 1, 1, 1, 2, 0},
    {0, 1, 0, -1, 2, 1, 0, -1, 0, 1},
    {-2, -1, -1, -1, 0, 1, 1, 1, 2, 0},
    {0, -1, 0, 1, -2, -1, 0, 1, 0, -1}};
int sc[4][10] = {
    {0, -1, 0, 1, -2, -1, 0, 1, 0, -1},
    {-2, -1, -1, -1, 0, 1, 1, 1, 2, 0},
    {0, 1, 0, -1, 2, 1, 0, -1, 0, 1},
    {-2, -1, -1, -1, 0, 1, 1, 1, 2, 0}};
int rate[9] = {2, 10, 7, 1, 5, 10, 7, 1, 2};

void fly(int r, int c, int d) {
    int origin = sand[r][c];
    for (int k = 0; k < 10; k++) {
        int nr = r + sr[d][k];
        int nc = c + sc[d][k];
        int w;
        if (k < 9) w = origin * rate[k] / 100;
        else w = sand[r][c];
        sand[r][c] -= w;
        if (nr < 1 || nc < 1 || nr > N || nc > N) total += w;
        else sand[nr][nc] += w;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            cin >> sand[i][j];

    int r = (N + 1) / 2, c = (N + 1) / 2;
    int d = 0, len = 1;
    while (true) {
        for (int rep = 0; rep < 2; rep++) {
            for (int s = 0; s < len; s++) {
                r += mr[d];
                c += mc[d];
                fly(r, c, d);
                if (r == 1 && c == 1) {
                    cout << total << '\n';
                    return 0;
                }
            }
            d = (d + 1) % 4;
        }
        len++;
    }
}
