import java.io.*;
import java.util.*;

public class Main {
    static int N, result;
    static int[][] map;
    static boolean[][] visited;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    // 왼쪽 기준 {행, 열, 비율}
    static int[][] info = {
        {-1, 1, 1}, {1, 1, 1},
        {-2, 0, 2}, {2, 0, 2},
        {-1, 0, 7}, {1, 0, 7},
        {-1, -1, 10}, {1, -1, 10},
        {0, -2, 5}
    };

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        map = new int[N][N];
        visited = new boolean[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        int r = N / 2, c = N / 2, d = 0;
        visited[r][c] = true;
        while (r != 0 || c != 0) {
            r += dr[d];
            c += dc[d];
            visited[r][c] = true;
            spread(r, c, d);
            int nd = (d + 1) % 4;
            if (!visited[r + dr[nd]][c + dc[nd]]) d = nd;
        }
        System.out.println(result);
    }

    static void spread(int r, int c, int d) {
        int total = map[r][c];
        int remain = total;
        for (int[] p : info) {
            int a = p[0], b = p[1];
            for (int k = 0; k < d; k++) {
                int temp = a;
                a = -b;
                b = temp;
            }
            int amount = total * p[2] / 100;
            remain -= amount;
            if (!isIn(r + a, c + b)) {
                result += amount;
                continue;
            }
            map[r + a][c + b] += amount;
        }
        int ar = r + dr[d], ac = c + dc[d];
        if (isIn(ar, ac)) {
            map[ar][ac] += remain;
        } else {
            result += remain;
        }
        map[r][c] = 0;
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && c >= 0 && r < N && c < N;
    }
}
