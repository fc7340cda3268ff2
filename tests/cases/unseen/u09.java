import java.io.*;
import java.util.*;

public class Main {
    static int N, outSand;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    static int[] front = {2, 1, 1, 0, 0, 0, 0, -1, -1};
    static int[] side = {0, 1, -1, 1, -1, 2, -2, 1, -1};
    static int[] ratio = {5, 10, 10, 7, 7, 2, 2, 1, 1};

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
        simulate();
        System.out.println(outSand);
    }

    static void simulate() {
        int r = N / 2, c = N / 2;
        int[] count = {1, 1, 2, 2};
        while (true) {
            for (int d = 0; d < 4; d++) {
                for (int m = 0; m < count[d]; m++) {
                    r += dr[d];
                    c += dc[d];
                    if (isOut(r, c)) return;
                    moveSand(r, c, d);
                }
                count[d] += 2;
            }
        }
    }

    static void moveSand(int r, int c, int d) {
        int sand = map[r][c];
        int alpha = sand;
        int sd = (d + 1) % 4;
        map[r][c] = 0;
        for (int i = 0; i < 9; i++) {
            int nr = r + dr[d] * front[i] + dr[sd] * side[i];
            int nc = c + dc[d] * front[i] + dc[sd] * side[i];
            int fly = sand * ratio[i] / 100;
            if (isOut(nr, nc)) {
                outSand += fly;
            } else {
                map[nr][nc] += fly;
            }
            alpha -= fly;
        }
        int ar = r + dr[d];
        int ac = c + dc[d];
        if (isOut(ar, ac)) {
            outSand += alpha;
        } else {
            map[ar][ac] += alpha;
        }
    }

    static boolean isOut(int r, int c) {
        return r < 0 || c < 0 || r >= N || c >= N;
    }
}
