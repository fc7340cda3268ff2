// BOJ 20057 마법사 상어와 토네이도
#include<iostream>
#include<vector>
#include<algorithm>
using namespace std;

int n, res = 0;
int arr[501][501];
// 8방향 : 왼쪽부터 반시계
int dx[8] = { 0,1,1,1,0,-1,-1,-1 };
int dy[8] = { -1,-1,0,1,1,1,0,-1 };

void print() {
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) cout << arr[i][j] << " ";
		cout << "\n";
	}
}

int fly(int x, int y, int d, int dist, int amount) {
	int nx = x + dx[d % 8] * dist;
	int ny = y + dy[d % 8] * dist;
	if (nx >= 0 && ny >= 0 && nx < n && ny < n)
		arr[nx][ny] += amount;
	else
		res += amount;
	return amount;
}

void tornado(int x, int y, int d) {
	int s = arr[x][y];
	int sum = 0;
	sum += fly(x, y, d, 2, s * 5 / 100);
	sum += fly(x, y, d + 1, 1, s * 10 / 100);
	sum += fly(x, y, d + 7, 1, s * 10 / 100);
	sum += fly(x, y, d + 2, 1, s * 7 / 100);
	sum += fly(x, y, d + 6, 1, s * 7 / 100);
	sum += fly(x, y, d + 2, 2, s * 2 / 100);
	sum += fly(x, y, d + 6, 2, s * 2 / 100);
	sum += fly(x, y, d + 3, 1, s / 100);
	sum += fly(x, y, d + 5, 1, s / 100);
	fly(x, y, d, 1, s - sum);
}

int main() {
	cin >> n;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			cin >> arr[i][j];
		}
	}
	int x = n / 2, y = n / 2;
	int d = 0;
	for (int len = 1; len < n; len++) {
		int rep = (len == n - 1) ? 3 : 2; //마지막은 3번
		while (rep--) {
			for (int i = 0; i < len; i++) {
				int nx = x + dx[d];
				int ny = y + dy[d];
				tornado(nx, ny, d);
				x = nx; y = ny;
			}
			d = (d + 2) % 8;
			//print();
		}
	}
	cout << res << "\n";
}
