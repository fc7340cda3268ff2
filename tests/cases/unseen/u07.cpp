#include <iostream>
#include <vector>
using namespace std;

struct Wind {
    int r, c, per;
};

int N;
long long result = 0;
vector<vector<int>> board;
vector<Wind> winds = {
    {-1, 1, 1}, {1, 1, 1},
    {-1, 0, 7}, {1, 0, 7},
    {-2, 0, 2}, {2, 0, 2},
    {-1, -1, 10}, {1, -1, 10},
    {0, -2, 5}
};
int hr = 0, hc = -1;

bool inRange(int r, int c) {
    return 0 <= r && r < N && 0 <= c && c < N;
}

// 반시계 방향으로 90도 회전
void turn(int& r, int& c) {
    int tmp = r;
    r = -c;
    c = tmp;
}

void spread(int r, int c) {
    int origin = board[r][c];
    for (auto& w : winds) {
        int nr = r + w.r;
        int nc = c + w.c;
        int amount = origin * w.per / 100;
        if (inRange(nr, nc)) {
            board[nr][nc] += amount;
        } else {
            result += amount;
        }
        board[r][c] -= amount;
    }
    if (inRange(r + hr, c + hc)) {
        board[r + hr][c + hc] += board[r][c];
    } else {
        result += board[r][c];
    }
    board[r][c] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N;
    board.assign(N, vector<int>(N));
    for (auto& row : board)
        for (auto& v : row) cin >> v;

    int r = N / 2, c = N / 2;
    int goal = 1, moved = 0, turned = 0;
    while (r != 0 || c != 0) {
        r += hr;
        c += hc;
        spread(r, c);
        moved++;
        if (moved == goal) {
            moved = 0;
            turn(hr, hc);
            for (auto& w : winds) turn(w.r, w.c);
            turned++;
            if (turned % 2 == 0) goal++;
        }
    }
    cout << result << '\n';
}
