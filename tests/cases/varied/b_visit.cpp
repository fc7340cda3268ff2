#include <iostream>
#include <vector>
#include <map>
#include <algorithm>
#define Y first
#define X second
using namespace std;
typedef pair<int, int> pii;

enum { LEFT, DOWN, RIGHT, UP };
struct INFO {
	int y, x;
	double rate;
};
const pii mv[4] = { {0,-1},{1,0},{0,1},{-1,0} };
map<int, vector<INFO>> tb;
int N;
int A[501][501];
bool visited[501][501];

void init() {
	tb[LEFT] = { {-1,1,0.01},{1,1,0.01},{-2,0,0.02},{2,0,0.02},{0,-2,0.05},
		{-1,0,0.07},{1,0,0.07},{-1,-1,0.1},{1,-1,0.1} };
	tb[DOWN] = { {-1,-1,0.01},{-1,1,0.01},{0,-2,0.02},{0,2,0.02},{2,0,0.05},
		{0,-1,0.07},{0,1,0.07},{1,-1,0.1},{1,1,0.1} };
	tb[RIGHT] = { {-1,-1,0.01},{1,-1,0.01},{-2,0,0.02},{2,0,0.02},{0,2,0.05},
		{-1,0,0.07},{1,0,0.07},{-1,1,0.1},{1,1,0.1} };
	tb[UP] = { {1,-1,0.01},{1,1,0.01},{0,-2,0.02},{0,2,0.02},{-2,0,0.05},
		{0,-1,0.07},{0,1,0.07},{-1,-1,0.1},{-1,1,0.1} };
}

inline bool inside(int y, int x) { return 0 <= y && y < N && 0 <= x && x < N; }

int blow(pii p, int dir) {
	int gone = 0;
	int sand = A[p.Y][p.X];
	int alpha = sand;
	for (INFO f : tb[dir]) {
		int ny = p.Y + f.y, nx = p.X + f.x;
		int val = (int)(sand * f.rate);
		alpha -= val;
		if (!inside(ny, nx)) {
			gone += val;
			continue;
		}
		A[ny][nx] += val;
	}
	int ay = p.Y + mv[dir].Y, ax = p.X + mv[dir].X;
	if (inside(ay, ax)) A[ay][ax] += alpha;
	else gone += alpha;
	A[p.Y][p.X] = 0;
	return gone;
}

/*
void print() {
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) cout << A[i][j] << ' ';
		cout << '\n';
	}
}
*/

int main() {
	cin >> N;
	for (int i = 0; i < N; ++i) for (int j = 0; j < N; ++j) cin >> A[i][j];
	init();

	pii cur = make_pair(N / 2, N / 2);
	int dir = LEFT, ans = 0;
	do {
		visited[cur.Y][cur.X] = true;
		cur.Y += mv[dir].Y;
		cur.X += mv[dir].X;
		ans += blow(cur, dir);
		// 왼손 쪽이 비어있으면 회전
		int nd = (dir + 1) % 4;
		if (!visited[cur.Y + mv[nd].Y][cur.X + mv[nd].X]) dir = nd;
	} while (cur.Y != 0 || cur.X != 0);
	cout << ans;
}
