import java.io.*;
import java.util.*;

public class Main {
    static int N, result;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    // 왼쪽 기준 {행, 열, 비율}
    static int[][] wind = {
        {-1, 1, 1}, {1, 1, 1}, {-1, 0, 7}, {1, 0, 7},
        {-2, 0, 2}, {2, 0, 2}, {-1, -1, 10}, {1, -1, 10}, {0, -2, 5}
    };

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        int r = N / 2, c = N / 2;
        int[] count = {1, 1, 2, 2};
        outer:
        while (true) {
            for (int d = 0; d < 4; d++) {
                for (int i = 0; i < count[d]; i++) {
                    r += dr[d];
                    c += dc[d];
                    scatter(r, c, d);
                    if (r == 0 && c == 0) break outer;
                }
                count[d] += 2;
            }
        }
        System.out.println(result);
    }

    static void scatter(int r, int c, int d) {
        int sand = map[r][c];
        int sum = 0;
        map[r][c] = 0;
        for (int[] w : wind) {
            int a = w[0], b = w[1];
            for (int t = 0; t < d; t++) {
                int temp = a;
                a = -b;
                b = temp;
            }
            int nr = r + a, nc = c + b;
            int piece = sand * w[2] / 100;
            if (nr < 0 || nr >= N || nc < 0 || nc >= N) {
                result += piece;
            } else {
                map[nr][nc] += piece;
            }
            sum += piece;
        }
        int ar = r + dr[d], ac = c + dc[d];
        if (ar < 0 || ar >= N || ac < 0 || ac >= N) {
            result += sand - sum;
        } else {
            map[ar][ac] += sand - sum;
        }
    }
}
