import java.io.*;
import java.util.*;

public class Main {
    static int N, answer;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    static int[][][] ratio = {
        {{0, 0, 2, 0, 0}, {0, 10, 7, 1, 0}, {5, 0, 0, 0, 0}, {0, 10, 7, 1, 0}, {0, 0, 2, 0, 0}},
        {{0, 0, 0, 0, 0}, {0, 1, 0, 1, 0}, {2, 7, 0, 7, 2}, {0, 10, 0, 10, 0}, {0, 0, 5, 0, 0}},
        {{0, 0, 2, 0, 0}, {0, 1, 7, 10, 0}, {0, 0, 0, 0, 5}, {0, 1, 7, 10, 0}, {0, 0, 2, 0, 0}},
        {{0, 0, 5, 0, 0}, {0, 10, 0, 10, 0}, {2, 7, 0, 7, 2}, {0, 1, 0, 1, 0}, {0, 0, 0, 0, 0}}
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
        int dir = 0, limit = 1, count = 0, turned = 0;
        while (r > 0 || c > 0) {
            r += dr[dir];
            c += dc[dir];
            tornado(r, c, dir);
            count++;
            if (count == limit) {
                count = 0;
                dir = (dir + 1) % 4;
                turned++;
            }
            if (turned == 2) {
                turned = 0;
                limit++;
            }
        }
        System.out.println(answer);
    }

    static void tornado(int r, int c, int dir) {
        int sand = map[r][c];
        int sum = 0;
        map[r][c] = 0;
        for (int i = -2; i <= 2; i++) {
            for (int j = -2; j <= 2; j++) {
                int part = sand * ratio[dir][i + 2][j + 2] / 100;
                if (isOut(r + i, c + j)) {
                    answer += part;
                } else {
                    map[r + i][c + j] += part;
                }
                sum += part;
            }
        }
        int ar = r + dr[dir];
        int ac = c + dc[dir];
        if (isOut(ar, ac)) answer += sand - sum;
        else map[ar][ac] += sand - sum;
    }

    static boolean isOut(int r, int c) {
        return r < 0 || r >= N || c < 0 || c >= N;
    }
}
