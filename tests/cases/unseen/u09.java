import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int N, outSand;
    static int[][] map;
    // {앞으로, 옆으로, 비율}
    static final int[][] WIND = {
        {2, 0, 5},
        {1, 1, 10}, {1, -1, 10},
        {0, 1, 7}, {0, -1, 7},
        {0, 2, 2}, {0, -2, 2},
        {-1, 1, 1}, {-1, -1, 1}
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

        int r = N / 2;
        int c = N / 2;
        for (int size = 1; size < N; size += 2) {
            for (int i = 0; i < size; i++) spread(r, --c, 0, -1);
            for (int i = 0; i < size; i++) spread(++r, c, 1, 0);
            for (int i = 0; i <= size; i++) spread(r, ++c, 0, 1);
            for (int i = 0; i <= size; i++) spread(--r, c, -1, 0);
        }
        while (c > 0) spread(r, --c, 0, -1);

        System.out.println(outSand);
    }

    static void spread(int r, int c, int dr, int dc) {
        int total = map[r][c];
        if (total == 0) return;
        map[r][c] = 0;
        int remain = total;
        for (int[] w : WIND) {
            int nr = r + dr * w[0] + dc * w[1];
            int nc = c + dc * w[0] + dr * w[1];
            int amount = total * w[2] / 100;
            if (isOut(nr, nc)) {
                outSand += amount;
            } else {
                map[nr][nc] += amount;
            }
            remain -= amount;
        }
        // 알파 자리
        if (isOut(r + dr, c + dc)) {
            outSand += remain;
        } else {
            map[r + dr][c + dc] += remain;
        }
    }

    static boolean isOut(int r, int c) {
        return r < 0 || c < 0 || r >= N || c >= N;
    }
}
