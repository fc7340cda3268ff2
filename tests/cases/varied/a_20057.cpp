#include<iostream>
#define endl "\n"
#define MAX 510
using namespace std;

int N, Answer;
int MAP[MAX][MAX];

// 동 서 남 북
int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };
// 이동하기 전 칸(x) 기준
int xdx[4][10] = { { -1, 1, -1, 1, -1, 1, -2, 2, 0, 0 },
	{ -1, 1, -1, 1, -1, 1, -2, 2, 0, 0 },
	{ 0, 0, 1, 1, 2, 2, 1, 1, 3, 2 },
	{ 0, 0, -1, -1, -2, -2, -1, -1, -3, -2 } };
int ydy[4][10] = { { 0, 0, 1, 1, 2, 2, 1, 1, 3, 2 },
	{ 0, 0, -1, -1, -2, -2, -1, -1, -3, -2 },
	{ -1, 1, -1, 1, -1, 1, -2, 2, 0, 0 },
	{ -1, 1, -1, 1, -1, 1, -2, 2, 0, 0 } };
int Percent[9] = { 1, 1, 7, 7, 10, 10, 2, 2, 5 };

int Change_Dir(int d)
{
	if (d == 0) return 3;
	if (d == 1) return 2;
	if (d == 2) return 0;
	return 1;
}

void Spread_Sand(int x, int y, int d)
{
	int xx = x + dx[d];
	int yy = y + dy[d];
	int Temp = MAP[xx][yy];
	for (int i = 0; i < 9; i++)
	{
		int nx = x + xdx[d][i];
		int ny = y + ydy[d][i];
		int Plus = (Temp * Percent[i]) / 100;

		if (nx < 1 || ny < 1 || nx > N || ny > N) Answer += Plus;
		else MAP[nx][ny] += Plus;
		MAP[xx][yy] -= Plus;
	}
	int ax = x + xdx[d][9];
	int ay = y + ydy[d][9];
	if (ax < 1 || ay < 1 || ax > N || ay > N) Answer += MAP[xx][yy];
	else MAP[ax][ay] += MAP[xx][yy];
	MAP[xx][yy] = 0;
}

int main(void)
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	//freopen("Input.txt", "r", stdin);
	cin >> N;
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= N; j++)
			cin >> MAP[i][j];

	int x = (N + 1) / 2, y = (N + 1) / 2;
	int Dir = 1;
	for (int Move_Cnt = 1; Move_Cnt < N; Move_Cnt++)
	{
		int Rep = (Move_Cnt == N - 1) ? 3 : 2;
		for (int i = 0; i < Rep; i++)
		{
			for (int j = 0; j < Move_Cnt; j++)
			{
				Spread_Sand(x, y, Dir);
				x += dx[Dir];
				y += dy[Dir];
			}
			Dir = Change_Dir(Dir);
		}
	}
	cout << Answer << endl;
	return 0;
}
