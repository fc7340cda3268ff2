import java.io.*;
import java.util.*;

public class Main {
    static int N, result;
    static int[][] map;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {-1, 0, 1, 0};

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
        tornado();
        System.out.println(result);
    }

    static void tornado() {
        int x = N / 2, y = N / 2;
        int[] count = {1, 1, 2, 2}; // 방향별 이동 횟수
        while (true) {
            for (int d = 0; d < 4; d++) {
                for (int k = 0; k < count[d]; k++) {
                    x += dx[d];
                    y += dy[d];
                    scatter(x, y, d);
                    if (x == 0 && y == 0) return;
                }
                count[d] += 2;
            }
        }
    }

    static void scatter(int x, int y, int d) {
        int sand = map[x][y];
        int l = (d + 1) % 4;
        int r = (d + 3) % 4;
        int p1 = sand / 100;
        int p2 = sand * 2 / 100;
        int p5 = sand * 5 / 100;
        int p7 = sand * 7 / 100;
        int p10 = sand * 10 / 100;
        put(x - dx[d] + dx[l], y - dy[d] + dy[l], p1);
        put(x - dx[d] + dx[r], y - dy[d] + dy[r], p1);
        put(x + dx[l], y + dy[l], p7);
        put(x + dx[r], y + dy[r], p7);
        put(x + 2 * dx[l], y + 2 * dy[l], p2);
        put(x + 2 * dx[r], y + 2 * dy[r], p2);
        put(x + dx[d] + dx[l], y + dy[d] + dy[l], p10);
        put(x + dx[d] + dx[r], y + dy[d] + dy[r], p10);
        put(x + 2 * dx[d], y + 2 * dy[d], p5);
        int alpha = sand - 2 * (p1 + p2 + p7 + p10) - p5;
        put(x + dx[d], y + dy[d], alpha);
        map[x][y] = 0;
    }

    static void put(int x, int y, int amount) {
        if (x < 0 || y < 0 || x >= N || y >= N) {
            result += amount;
        } else {
            map[x][y] += amount;
        }
    }
}
