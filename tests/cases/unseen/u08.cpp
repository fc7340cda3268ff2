#include <bits/stdc++.h>
using namespace std;

struct Share {
    int r, c, percent;
};

const int PAD = 2;
const int DR[] = {0, 1, 0, -1};
const int DC[] = {-1, 0, 1, 0};

int headingAt(int r, int c) {
    // r and c are measured from the centre
    if (r <= 0 && c >= r && c <= -r) return 0;
    if (c < 0 && r < -c) return 1;
    if (r > 0 && c < r) return 2;
    return 3;
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> grid(n + 2 * PAD, vector<int>(n + 2 * PAD, 0));
    long long total = 0;
    for (int i = PAD; i < n + PAD; i++) {
        for (int j = PAD; j < n + PAD; j++) {
            cin >> grid[i][j];
            total += grid[i][j];
        }
    }

    vector<Share> shape[4];
    shape[0] = {{-2, 0, 2}, {-1, -1, 10}, {-1, 0, 7}, {-1, 1, 1}, {0, -2, 5},
                {1, -1, 10}, {1, 0, 7}, {1, 1, 1}, {2, 0, 2}};
    for (int d = 1; d < 4; d++) {
        for (Share s : shape[d - 1]) {
            shape[d].push_back({-s.c, s.r, s.percent});
        }
    }

    int centre = n / 2 + PAD;
    int r = centre, c = centre;
    while (r != PAD || c != PAD) {
        int d = headingAt(r - centre, c - centre);
        r += DR[d];
        c += DC[d];
        int amount = grid[r][c];
        for (const Share &s : shape[d]) {
            int piece = amount * s.percent / 100;
            grid[r + s.r][c + s.c] += piece;
            grid[r][c] -= piece;
        }
        grid[r + DR[d]][c + DC[d]] += grid[r][c];
        grid[r][c] = 0;
    }

    long long inside = 0;
    for (int i = PAD; i < n + PAD; i++) {
        for (int j = PAD; j < n + PAD; j++) {
            inside += grid[i][j];
        }
    }
    cout << total - inside << endl;
    return 0;
}
