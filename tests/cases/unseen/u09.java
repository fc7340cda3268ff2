import java.io.*;
import java.util.*;

public class Main {
    static int N, spilled;
    static int[][] land;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    static int[] percent = {5, 10, 10, 7, 7, 2, 2, 1, 1};
    static int[][][] target = {
        {{0, -2}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {-2, 0}, {2, 0}, {-1, 1}, {1, 1}},
        {{2, 0}, {1, -1}, {1, 1}, {0, -1}, {0, 1}, {0, -2}, {0, 2}, {-1, -1}, {-1, 1}},
        {{0, 2}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {-2, 0}, {2, 0}, {-1, -1}, {1, -1}},
        {{-2, 0}, {-1, -1}, {-1, 1}, {0, -1}, {0, 1}, {0, -2}, {0, 2}, {1, -1}, {1, 1}}
    };

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        land = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                land[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        simulate();
        System.out.println(spilled);
    }

    static void simulate() {
        int[] reach = {1, 1, 2, 2};
        int r = N / 2, c = N / 2;
        while (true) {
            for (int d = 0; d < 4; d++) {
                for (int m = 0; m < reach[d]; m++) {
                    r += dr[d];
                    c += dc[d];
                    if (!valid(r, c)) return;
                    spread(r, c, d);
                }
                reach[d] += 2;
            }
        }
    }

    static void spread(int r, int c, int d) {
        int heap = land[r][c];
        int left = heap;
        land[r][c] = 0;
        for (int i = 0; i < 9; i++) {
            int nr = r + target[d][i][0];
            int nc = c + target[d][i][1];
            int cut = heap * percent[i] / 100;
            if (valid(nr, nc)) {
                land[nr][nc] += cut;
            } else {
                spilled += cut;
            }
            left -= cut;
        }
        int ar = r + dr[d];
        int ac = c + dc[d];
        if (valid(ar, ac)) {
            land[ar][ac] += left;
        } else {
            spilled += left;
        }
    }

    static boolean valid(int r, int c) {
        return r >= 0 && r < N && c >= 0 && c < N;
    }
}
