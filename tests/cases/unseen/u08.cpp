#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int N, A[500][500];
bool visited[500][500];
const int dx[4] = {0, 1, 0, -1};
const int dy[4] = {-1, 0, 1, 0};
const int sx[4][10] = {
    {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0},
    {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0},
    {1, 1, 0, 0, 0, 0, -1, -1, -2, -1}
};
const int sy[4][10] = {
    {1, 1, 0, 0, 0, 0, -1, -1, -2, -1},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0},
    {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0}
};
const int rate[9] = {1, 1, 2, 2, 7, 7, 10, 10, 5};

bool inRange(int x, int y) {
    return 0 <= x && x < N && 0 <= y && y < N;
}

void scatter(int x, int y, int dir) {
    int origin = A[x][y];
    for (int k = 0; k < 10; k++) {
        int nx = x + sx[dir][k];
        int ny = y + sy[dir][k];
        int val = (k == 9) ? A[x][y] : origin * rate[k] / 100;
        A[x][y] -= val;
        if (inRange(nx, ny)) A[nx][ny] += val;
    }
}

ll getSum() {
    ll sum = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            sum += A[i][j];
    return sum;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            cin >> A[i][j];

    ll before = getSum();
    int x = N / 2, y = N / 2, dir = 0;
    visited[x][y] = true;
    for (int cnt = 1; cnt < N * N; cnt++) {
        x += dx[dir];
        y += dy[dir];
        visited[x][y] = true;
        scatter(x, y, dir);
        // 꺾을 수 있으면 꺾는다
        int nd = (dir + 1) % 4;
        if (!visited[x + dx[nd]][y + dy[nd]]) dir = nd;
    }
    cout << before - getSum() << "\n";
}
