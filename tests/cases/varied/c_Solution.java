import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/*
 * 메모리 35MB / 시간 480ms
 * (0,0)에서 안쪽으로 달팽이 경로를 만든 다음 거꾸로 따라간다
 */
public class Solution {
	static class Point {
		int y, x;
		Point(int y, int x) {
			this.y = y;
			this.x = x;
		}
	}

	static int N, out;
	static int[][] grid;
	static int[] front = { -1, -1, 0, 0, 0, 0, 1, 1, 2 };
	static int[] side = { 1, -1, 1, -1, 2, -2, 1, -1, 0 };
	static double[] ratio = { 0.01, 0.01, 0.07, 0.07, 0.02, 0.02, 0.1, 0.1, 0.05 };

	public static void main(String[] args) throws IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(in.readLine());
		grid = new int[N][N];
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(in.readLine());
			for (int j = 0; j < N; j++) grid[i][j] = Integer.parseInt(st.nextToken());
		}

		List<Point> path = new ArrayList<>();
		for (int lo = 0, hi = N - 1; lo < hi; lo++, hi--) {
			for (int x = lo; x < hi; x++) path.add(new Point(lo, x));
			for (int y = lo; y < hi; y++) path.add(new Point(y, hi));
			for (int x = hi; x > lo; x--) path.add(new Point(hi, x));
			for (int y = hi; y > lo; y--) path.add(new Point(y, lo));
		}
		path.add(new Point(N / 2, N / 2));

		for (int i = path.size() - 1; i > 0; i--) {
			move(path.get(i), path.get(i - 1));
		}

		StringBuilder sb = new StringBuilder();
		sb.append(out);
		System.out.println(sb);
	}

	static void move(Point from, Point to) {
		int vy = to.y - from.y;
		int vx = to.x - from.x;
		int sand = grid[to.y][to.x];
		int sum = 0;
		for (int k = 0; k < 9; k++) {
			int ny = to.y + vy * front[k] + vx * side[k];
			int nx = to.x + vx * front[k] + vy * side[k];
			int piece = (int) (sand * ratio[k]);
			sum += piece;
			drop(ny, nx, piece);
		}
		drop(to.y + vy, to.x + vx, sand - sum); // a 자리
		grid[to.y][to.x] = 0;
	}

	static void drop(int y, int x, int amount) {
		if (y < 0 || x < 0 || y >= N || x >= N) {
			out += amount;
		} else {
			grid[y][x] += amount;
		}
	}
}
