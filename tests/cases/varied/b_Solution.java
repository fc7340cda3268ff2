import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Solution {
	static int N, out;
	static int[][] map;
	static int[][] deltas = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
	static int[][][] wind = {
			{ { -1, 1 }, { 1, 1 }, { -2, 0 }, { 2, 0 }, { 0, -2 }, { -1, 0 }, { 1, 0 }, { -1, -1 }, { 1, -1 } }, // 좌
			{ { -1, -1 }, { -1, 1 }, { 0, -2 }, { 0, 2 }, { 2, 0 }, { 0, -1 }, { 0, 1 }, { 1, -1 }, { 1, 1 } }, // 하
			{ { -1, -1 }, { 1, -1 }, { -2, 0 }, { 2, 0 }, { 0, 2 }, { -1, 0 }, { 1, 0 }, { -1, 1 }, { 1, 1 } }, // 우
			{ { 1, -1 }, { 1, 1 }, { 0, -2 }, { 0, 2 }, { -2, 0 }, { 0, -1 }, { 0, 1 }, { -1, -1 }, { -1, 1 } } // 상
	};
	static double[] ratio = { 0.01, 0.01, 0.02, 0.02, 0.05, 0.07, 0.07, 0.1, 0.1 };

	public static void main(String[] args) throws NumberFormatException, IOException {
		// System.setIn(new FileInputStream("res/input.txt"));
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(in.readLine());
		for (int tc = 1; tc <= T; tc++) {
			N = Integer.parseInt(in.readLine());
			map = new int[N + 1][N + 1];
			for (int i = 1; i <= N; i++) {
				StringTokenizer st = new StringTokenizer(in.readLine());
				for (int j = 1; j <= N; j++) {
					map[i][j] = Integer.parseInt(st.nextToken());
				}
			}
			out = 0;

			int r = N / 2 + 1, c = N / 2 + 1;
			int d = 0, size = 1;
			outer: while (true) {
				for (int twice = 0; twice < 2; twice++) {
					for (int k = 0; k < size; k++) {
						r += deltas[d][0];
						c += deltas[d][1];
						spread(r, c, d);
						if (r == 1 && c == 1)
							break outer;
					}
					d = (d + 1) % 4;
				}
				size++;
			} // end of while
			sb.append(out).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	private static void spread(int r, int c, int d) {
		int origin = map[r][c];
		for (int i = 0; i < wind[d].length; i++) {
			int s = (int) (origin * ratio[i]);
			map[r][c] -= s;
			move(r + wind[d][i][0], c + wind[d][i][1], s);
		}
		move(r + deltas[d][0], c + deltas[d][1], map[r][c]); // 남은 건 알파로
		map[r][c] = 0;
	}

	private static void move(int r, int c, int s) {
		if (r < 1 || r > N || c < 1 || c > N)
			out += s;
		else
			map[r][c] += s;
	}
}
