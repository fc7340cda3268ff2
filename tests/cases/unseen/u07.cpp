#include <iostream>
#include <vector>
using namespace std;

struct Wind {
    int y, x, per;
};

int N;
vector<vector<int>> board;
vector<Wind> wind = {
    {-2, 0, 2}, {-1, -1, 10}, {-1, 0, 7}, {-1, 1, 1},
    {0, -2, 5},
    {1, -1, 10}, {1, 0, 7}, {1, 1, 1}, {2, 0, 2}
};
int hy = 0, hx = -1;

// 반시계 방향으로 회전
void turn() {
    for (auto &w : wind) {
        int tmp = w.y;
        w.y = -w.x;
        w.x = tmp;
    }
    int old = hy;
    hy = -hx;
    hx = old;
}

void spread(int y, int x) {
    int moved = 0;
    for (auto &w : wind) {
        int part = board[y][x] * w.per / 100;
        board[y + w.y][x + w.x] += part;
        moved += part;
    }
    board[y + hy][x + hx] += board[y][x] - moved;
    board[y][x] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    board.assign(N + 4, vector<int>(N + 4, 0));
    for (int i = 2; i < N + 2; i++)
        for (int j = 2; j < N + 2; j++)
            cin >> board[i][j];

    int y = N / 2 + 2, x = N / 2 + 2;
    for (int k = 0; k < 2 * N - 1; k++) {
        int dist = k / 2 + 1;
        if (dist == N) dist--;
        while (dist--) {
            y += hy;
            x += hx;
            spread(y, x);
        }
        turn();
    }

    long long answer = 0;
    for (int i = 0; i < N + 4; i++) {
        for (int j = 0; j < N + 4; j++) {
            if (i >= 2 && i < N + 2 && j >= 2 && j < N + 2) continue;
            answer += board[i][j];
        }
    }
    cout << answer << '\n';
    return 0;
}
