#include <bits/stdc++.h>
#define MAX 500
using namespace std;

int N, ans;
int board[MAX][MAX];
bool visited[MAX][MAX];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};

bool inRange(int x, int y){
    return 0 <= x && x < N && 0 <= y && y < N;
}

void drop(int x, int y, int v){
    if(inRange(x, y)) board[x][y] += v;
    else ans += v;
}

void scatter(int x, int y, int d){
    int s = board[x][y];
    int L = (d + 1) % 4;
    int R = (d + 3) % 4;
    int p1 = s / 100;
    int p2 = s * 2 / 100;
    int p5 = s * 5 / 100;
    int p7 = s * 7 / 100;
    int p10 = s / 10;
    int fx = x + dx[d], fy = y + dy[d]; // 앞
    int bx = x - dx[d], by = y - dy[d]; // 뒤

    drop(bx + dx[L], by + dy[L], p1);
    drop(bx + dx[R], by + dy[R], p1);
    drop(x + dx[L], y + dy[L], p7);
    drop(x + dx[R], y + dy[R], p7);
    drop(x + 2 * dx[L], y + 2 * dy[L], p2);
    drop(x + 2 * dx[R], y + 2 * dy[R], p2);
    drop(fx + dx[L], fy + dy[L], p10);
    drop(fx + dx[R], fy + dy[R], p10);
    drop(fx + dx[d], fy + dy[d], p5);

    int rest = s - 2 * (p1 + p2 + p7 + p10) - p5;
    drop(fx, fy, rest);
    board[x][y] = 0;
}

void solve(){
    int x = N / 2, y = N / 2, d = 3;
    visited[x][y] = true;
    for(int cnt = 1; cnt < N * N; cnt++){
        // 꺾을 수 있으면 꺾는다
        int nd = (d + 1) % 4;
        if(!visited[x + dx[nd]][y + dy[nd]]) d = nd;
        x += dx[d];
        y += dy[d];
        visited[x][y] = true;
        scatter(x, y, d);
    }
}

int main(){
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin >> N;
    for(int i = 0; i < N; i++){
        for(int j = 0; j < N; j++){
            cin >> board[i][j];
        }
    }
    solve();
    cout << ans;
}
