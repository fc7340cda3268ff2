import java.io.*;
import java.util.*;

public class Main {
    static int N, answer;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {-1, 0, 1, 0};
    static int[] percent = {1, 1, 2, 2, 5, 7, 7, 10, 10};
    static int[][] sr = {
        {-1, 1, -2, 2, 0, -1, 1, -1, 1},
        {-1, -1, 0, 0, 2, 0, 0, 1, 1},
        {-1, 1, -2, 2, 0, -1, 1, -1, 1},
        {1, 1, 0, 0, -2, 0, 0, -1, -1}
    };
    static int[][] sc = {
        {1, 1, 0, 0, -2, 0, 0, -1, -1},
        {-1, 1, -2, 2, 0, -1, 1, -1, 1},
        {-1, -1, 0, 0, 2, 0, 0, 1, 1},
        {-1, 1, -2, 2, 0, -1, 1, -1, 1}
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
        boolean[][] visited = new boolean[N][N];
        int r = N / 2, c = N / 2, dir = 0;
        visited[r][c] = true;
        while (!(r == 0 && c == 0)) {
            r += dr[dir];
            c += dc[dir];
            visited[r][c] = true;
            scatter(r, c, dir);
            int next = (dir + 1) % 4;
            if (!visited[r + dr[next]][c + dc[next]]) {
                dir = next;
            }
        }
        System.out.println(answer);
    }

    static void scatter(int r, int c, int dir) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            int nr = r + sr[dir][i];
            int nc = c + sc[dir][i];
            int sand = map[r][c] * percent[i] / 100;
            sum += sand;
            if (nr < 0 || nc < 0 || nr >= N || nc >= N) {
                answer += sand;
                continue;
            }
            map[nr][nc] += sand;
        }
        int ar = r + dr[dir];
        int ac = c + dc[dir];
        int rest = map[r][c] - sum;
        if (ar < 0 || ac < 0 || ar >= N || ac >= N) answer += rest;
        else map[ar][ac] += rest;
        map[r][c] = 0;
    }
}
