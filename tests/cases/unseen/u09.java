import java.io.*;
import java.util.*;

public class Main {
    static int N, result;
    static int[][] map;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {-1, 0, 1, 0};

    static int drop(int x, int y, int amount) {
        if (x < 0 || y < 0 || x >= N || y >= N) {
            result += amount;
        } else {
            map[x][y] += amount;
        }
        return amount;
    }

    static void spread(int x, int y, int d) {
        int sand = map[x][y];
        int moved = 0;
        for (int t = 1; t <= 3; t += 2) {
            int s = (d + t) % 4;
            moved += drop(x + dx[s], y + dy[s], sand * 7 / 100);
            moved += drop(x + 2 * dx[s], y + 2 * dy[s], sand * 2 / 100);
            moved += drop(x + dx[s] + dx[d], y + dy[s] + dy[d], sand * 10 / 100);
            moved += drop(x + dx[s] - dx[d], y + dy[s] - dy[d], sand * 1 / 100);
        }
        moved += drop(x + 2 * dx[d], y + 2 * dy[d], sand * 5 / 100);
        drop(x + dx[d], y + dy[d], sand - moved);
        map[x][y] = 0;
    }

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
        boolean[][] visited = new boolean[N][N];
        int x = N / 2, y = N / 2, d = 0;
        visited[x][y] = true;
        while (x != 0 || y != 0) {
            x += dx[d];
            y += dy[d];
            visited[x][y] = true;
            spread(x, y, d);
            int nd = (d + 1) % 4;
            if (!visited[x + dx[nd]][y + dy[nd]]) {
                d = nd;
            }
        }
        System.out.println(result);
    }
}
