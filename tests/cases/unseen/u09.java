import java.io.*;
import java.util.*;

public class Main {
    static int N, answer;
    static int[][] map;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {-1, 0, 1, 0};
    static int[] rate = {1, 1, 2, 2, 7, 7, 10, 10, 5};
    static int[][] sx = {
        {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0},
        {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1},
        {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0},
        {1, 1, 0, 0, 0, 0, -1, -1, -2, -1}
    };
    static int[][] sy = {
        {1, 1, 0, 0, 0, 0, -1, -1, -2, -1},
        {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0},
        {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1},
        {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0}
    };

    static void scatter(int x, int y, int dir) {
        int sand = map[x][y];
        int moved = 0;
        for (int i = 0; i < 10; i++) {
            int nx = x + sx[dir][i];
            int ny = y + sy[dir][i];
            int val = i == 9 ? sand - moved : sand * rate[i] / 100;
            moved += val;
            if (nx < 0 || ny < 0 || nx >= N || ny >= N) {
                answer += val;
                continue;
            }
            map[nx][ny] += val;
        }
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
        int x = N / 2, y = N / 2, dir = 0;
        visited[x][y] = true;
        while (x != 0 || y != 0) {
            x += dx[dir];
            y += dy[dir];
            visited[x][y] = true;
            scatter(x, y, dir);
            int next = (dir + 1) % 4;
            if (!visited[x + dx[next]][y + dy[next]]) {
                dir = next;
            }
        }
        System.out.println(answer);
    }
}
