package baekjoon.simulation;

import java.util.Arrays;
import java.util.Scanner;

public class Boj20057 {
	int n;
	int[][] sand, moved;
	int[][] filter = {
		{0, 0, 2, 0, 0},
		{0, 10, 7, 1, 0},
		{5, 0, 0, 0, 0},
		{0, 10, 7, 1, 0},
		{0, 0, 2, 0, 0}
	};
	int[] dy = {0, 1, 0, -1};
	int[] dx = {-1, 0, 1, 0};

	void rotate() {
		int[][] tmp = new int[5][5];
		for (int i = 0; i < 5; i++)
			for (int j = 0; j < 5; j++)
				tmp[i][j] = filter[j][4 - i];
		filter = tmp;
	}

	// 날아온 모래는 moved에 따로 쌓아둠 (테두리 2칸 여유)
	void blow(int y, int x, int dir) {
		int cur = sand[y][x] + moved[y + 2][x + 2];
		sand[y][x] = 0;
		moved[y + 2][x + 2] = 0;
		int left = cur;
		for (int i = 0; i < 5; i++) {
			for (int j = 0; j < 5; j++) {
				if (filter[i][j] == 0) continue;
				int fly = cur * filter[i][j] / 100;
				moved[y + i][x + j] += fly;
				left -= fly;
			}
		}
		moved[y + 2 + dy[dir]][x + 2 + dx[dir]] += left;
	}

	void solve() {
		Scanner scan = new Scanner(System.in);
		n = scan.nextInt();
		sand = new int[n][n];
		moved = new int[n + 4][n + 4];
		for (int i = 0; i < n * n; i++) sand[i / n][i % n] = scan.nextInt();

		int y = n / 2, x = n / 2, dir = 0;
		double dist = 1;
		while (y + x > 0) {
			for (int s = 0; s < (int) dist && y + x > 0; s++) {
				y += dy[dir];
				x += dx[dir];
				blow(y, x, dir);
			}
			dist += 0.5; // 두번 꺾으면 1 증가
			dir = dir == 3 ? 0 : dir + 1;
			rotate();
			//System.out.println(Arrays.deepToString(moved));
		}

		int ans = 0;
		for (int i = 0; i < n + 4; i++) {
			if (i < 2 || i > n + 1) ans += Arrays.stream(moved[i]).sum();
			else ans += moved[i][0] + moved[i][1] + moved[i][n + 2] + moved[i][n + 3];
		}
		System.out.printf("%d%n", ans);
	}

	public static void main(String[] args) {
		new Boj20057().solve();
	}
}
