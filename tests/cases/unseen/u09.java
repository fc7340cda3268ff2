import java.io.*;
import java.util.*;

public class Main {
    static int N;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    static int[][] windR = {
        {0, -1, 1, -1, 1, -2, 2, -1, 1},
        {2, 1, 1, 0, 0, 0, 0, -1, -1},
        {0, -1, 1, -1, 1, -2, 2, -1, 1},
        {-2, -1, -1, 0, 0, 0, 0, 1, 1}
    };
    static int[][] windC = {
        {-2, -1, -1, 0, 0, 0, 0, 1, 1},
        {0, -1, 1, -1, 1, -2, 2, -1, 1},
        {2, 1, 1, 0, 0, 0, 0, -1, -1},
        {0, -1, 1, -1, 1, -2, 2, -1, 1}
    };
    static int[] portion = {5, 10, 10, 7, 7, 2, 2, 1, 1};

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
        System.out.println(simulate());
    }

    static int simulate() {
        int outSum = 0;
        int r = N / 2, c = N / 2;
        int[] run = {1, 1, 2, 2};
        while (true) {
            for (int d = 0; d < 4; d++) {
                for (int m = 0; m < run[d]; m++) {
                    int nr = r + dr[d];
                    int nc = c + dc[d];
                    if (!isIn(nr, nc)) return outSum;
                    int dust = map[nr][nc];
                    map[nr][nc] = 0;
                    int sent = 0;
                    for (int k = 0; k < 9; k++) {
                        int tr = nr + windR[d][k];
                        int tc = nc + windC[d][k];
                        int bit = dust * portion[k] / 100;
                        if (isIn(tr, tc)) map[tr][tc] += bit;
                        else outSum += bit;
                        sent += bit;
                    }
                    int fr = nr + dr[d];
                    int fc = nc + dc[d];
                    if (isIn(fr, fc)) map[fr][fc] += dust - sent;
                    else outSum += dust - sent;
                    r = nr;
                    c = nc;
                }
            }
            for (int d = 0; d < 4; d++) run[d] += 2;
        }
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && c >= 0 && r < N && c < N;
    }
}
