#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

struct Info{
    int y, x;
    double p;
};

int N;
vector<vector<int>> board;
const int dy[4] = {0, 1, 0, -1};
const int dx[4] = {-1, 0, 1, 0};
vector<Info> v = {{-1,1,0.01},{1,1,0.01},{-1,0,0.07},{1,0,0.07},
                  {-2,0,0.02},{2,0,0.02},{-1,-1,0.1},{1,-1,0.1},{0,-2,0.05}};

bool OOB(int y, int x){
    return y < 0 || y >= N || x < 0 || x >= N;
}

// 방향 바뀔때마다 표도 같이 돌림
void rotateInfo(){
    for(auto &e : v){
        int t = e.y;
        e.y = -e.x;
        e.x = t;
    }
}

int moveSand(int y, int x, int dir){
    int lost = 0;
    int sand = board[y][x];
    int remain = sand;
    board[y][x] = 0;
    for(auto e : v){
        int ny = y + e.y;
        int nx = x + e.x;
        int amt = (int)(sand * e.p);
        remain -= amt;
        if(OOB(ny, nx)) lost += amt;
        else board[ny][nx] += amt;
    }
    if(OOB(y + dy[dir], x + dx[dir])) lost += remain;
    else board[y + dy[dir]][x + dx[dir]] += remain;
    return lost;
}

int main(){
    ios_base::sync_with_stdio(0); cin.tie(0);
    cin >> N;
    board.assign(N, vector<int>(N));
    for(int i=0;i<N;i++) for(int j=0;j<N;j++) cin >> board[i][j];

    ll ans = 0;
    int y = N/2, x = N/2;
    for(int k=0;;k++){
        int dir = k % 4;
        for(int s=0; s<k/2+1; s++){
            y += dy[dir];
            x += dx[dir];
            if(OOB(y, x)){
                cout << ans;
                return 0;
            }
            ans += moveSand(y, x, dir);
        }
        rotateInfo();
    }
}
