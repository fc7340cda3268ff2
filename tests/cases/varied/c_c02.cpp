#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int n;
int a[500][500];
int dr[4] = {0,1,0,-1};
int dc[4] = {-1,0,1,0};
int wind[4][5][5] = {
	{{0,0,2,0,0},{0,10,7,1,0},{5,0,0,0,0},{0,10,7,1,0},{0,0,2,0,0}},
};
int ret;

void init() {
	for (int d = 1; d < 4; d++)
		for (int i = 0; i < 5; i++)
			for (int j = 0; j < 5; j++)
				wind[d][4 - j][i] = wind[d - 1][i][j];
}

void go(int r, int c, int d) {
	int s = a[r][c];
	int used = 0;
	for (int i = -2; i <= 2; i++) {
		for (int j = -2; j <= 2; j++) {
			if (wind[d][i + 2][j + 2] == 0) continue;
			int v = s * wind[d][i + 2][j + 2] / 100;
			int nr = r + i, nc = c + j;
			used += v;
			if (nr < 0 || nr >= n || nc < 0 || nc >= n) {
				ret += v;
				continue;
			}
			a[nr][nc] += v;
		}
	}
	// 알파
	int nr = r + dr[d], nc = c + dc[d];
	if (nr < 0 || nr >= n || nc < 0 || nc >= n) ret += s - used;
	else a[nr][nc] += s - used;
	a[r][c] = 0;
}

int main() {
	freopen("input.txt", "r", stdin);
	scanf("%d", &n);
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			scanf("%d", &a[i][j]);
	init();
	int r = n / 2, c = n / 2, d = 0, len = 1, cnt = 0;
	for (int t = 1; t < n * n; t++) {
		r += dr[d]; c += dc[d];
		go(r, c, d);
		if (++cnt == len) {
			cnt = 0;
			d = (d + 1) % 4;
			if (d == 0 || d == 2) len++;
		}
	}
	printf("%d\n", ret);
	return 0;
}
