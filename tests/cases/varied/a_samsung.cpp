#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int n;
int board[500][500];

void drop(int y, int x, int s, int& out) {
	if (y < 0 || y >= n || x < 0 || x >= n) {
		out += s;
		return;
	}
	board[y][x] += s;
}

void tornado(int y, int x, int dir, int& out) {
	int s = board[y][x];
	int one = s / 100;
	int two = s / 50;
	int five = s / 20;
	int seven = s * 7 / 100;
	int ten = s / 10;
	int a = s - (one * 2 + two * 2 + seven * 2 + ten * 2 + five);
	board[y][x] = 0;

	if (dir == 0) { //왼쪽
		drop(y - 1, x + 1, one, out);
		drop(y + 1, x + 1, one, out);
		drop(y - 2, x, two, out);
		drop(y + 2, x, two, out);
		drop(y - 1, x, seven, out);
		drop(y + 1, x, seven, out);
		drop(y - 1, x - 1, ten, out);
		drop(y + 1, x - 1, ten, out);
		drop(y, x - 2, five, out);
		drop(y, x - 1, a, out);
	}
	else if (dir == 1) { //아래
		drop(y - 1, x - 1, one, out);
		drop(y - 1, x + 1, one, out);
		drop(y, x - 2, two, out);
		drop(y, x + 2, two, out);
		drop(y, x - 1, seven, out);
		drop(y, x + 1, seven, out);
		drop(y + 1, x - 1, ten, out);
		drop(y + 1, x + 1, ten, out);
		drop(y + 2, x, five, out);
		drop(y + 1, x, a, out);
	}
	else if (dir == 2) { //오른쪽
		drop(y - 1, x - 1, one, out);
		drop(y + 1, x - 1, one, out);
		drop(y - 2, x, two, out);
		drop(y + 2, x, two, out);
		drop(y - 1, x, seven, out);
		drop(y + 1, x, seven, out);
		drop(y - 1, x + 1, ten, out);
		drop(y + 1, x + 1, ten, out);
		drop(y, x + 2, five, out);
		drop(y, x + 1, a, out);
	}
	else { //위
		drop(y + 1, x - 1, one, out);
		drop(y + 1, x + 1, one, out);
		drop(y, x - 2, two, out);
		drop(y, x + 2, two, out);
		drop(y, x - 1, seven, out);
		drop(y, x + 1, seven, out);
		drop(y - 1, x - 1, ten, out);
		drop(y - 1, x + 1, ten, out);
		drop(y - 2, x, five, out);
		drop(y - 1, x, a, out);
	}
}

int main() {
	freopen("input.txt", "r", stdin);
	scanf("%d", &n);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			scanf("%d", &board[i][j]);
		}
	}
	int res = 0;
	int y = n / 2, x = n / 2;
	for (int len = 1; len < n; len += 2) {
		for (int i = 0; i < len; i++) tornado(y, --x, 0, res);
		for (int i = 0; i < len; i++) tornado(++y, x, 1, res);
		for (int i = 0; i <= len; i++) tornado(y, ++x, 2, res);
		for (int i = 0; i <= len; i++) tornado(--y, x, 3, res);
		//printf("len %d : %d\n", len, res);
	}
	while (x > 0) tornado(y, --x, 0, res); //맨 윗줄
	printf("%d", res);
	return 0;
}
