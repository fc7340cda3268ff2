#include <iostream>
using namespace std;

int N, ans;
int A[500][500];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {-1, 0, 1, 0};

void drop(int r, int c, int v) {
    if (r < 0 || c < 0 || r >= N || c >= N) {
        ans += v;
        return;
    }
    A[r][c] += v;
}

void blow(int r, int c, int d) {
    int s = A[r][c];
    int p1 = s / 100;
    int p2 = s * 2 / 100;
    int p5 = s * 5 / 100;
    int p7 = s * 7 / 100;
    int p10 = s * 10 / 100;
    int a = (d + 1) % 4, b = (d + 3) % 4;
    drop(r + 2 * dr[d], c + 2 * dc[d], p5);
    drop(r + dr[d] + dr[a], c + dc[d] + dc[a], p10);
    drop(r + dr[d] + dr[b], c + dc[d] + dc[b], p10);
    drop(r + dr[a], c + dc[a], p7);
    drop(r + dr[b], c + dc[b], p7);
    drop(r + 2 * dr[a], c + 2 * dc[a], p2);
    drop(r + 2 * dr[b], c + 2 * dc[b], p2);
    drop(r - dr[d] + dr[a], c - dc[d] + dc[a], p1);
    drop(r - dr[d] + dr[b], c - dc[d] + dc[b], p1);
    int alpha = s - p5 - 2 * (p1 + p2 + p7 + p10);
    drop(r + dr[d], c + dc[d], alpha);
    A[r][c] = 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            cin >> A[i][j];
    int r = N / 2, c = N / 2, d = 0;
    for (int len = 1; len < N; len++) {
        int rep = (len == N - 1) ? 3 : 2;
        while (rep--) {
            for (int k = 0; k < len; k++) {
                r += dr[d];
                c += dc[d];
                blow(r, c, d);
            }
            d = (d + 1) % 4;
        }
    }
    cout << ans << '\n';
    return 0;
}
