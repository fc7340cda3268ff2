import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int N, row, col, result;
    static int[][] map;
    static int[][] ratio = {
        {0, 0, 2, 0, 0},
        {0, 10, 7, 1, 0},
        {5, 0, 0, 0, 0},
        {0, 10, 7, 1, 0},
        {0, 0, 2, 0, 0}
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
        row = N / 2;
        col = N / 2;
        for (int size = 1; size < N; size += 2) {
            go(0, -1, size);
            go(1, 0, size);
            go(0, 1, size + 1);
            go(-1, 0, size + 1);
        }
        go(0, -1, N - 1);
        System.out.println(result);
    }

    static void go(int dr, int dc, int count) {
        for (int step = 0; step < count; step++) {
            row += dr;
            col += dc;
            int total = map[row][col];
            int alpha = total;
            map[row][col] = 0;
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < 5; j++) {
                    int fly = total * ratio[i][j] / 100;
                    int nr = row + i - 2;
                    int nc = col + j - 2;
                    alpha -= fly;
                    if (nr < 0 || nc < 0 || nr >= N || nc >= N) {
                        result += fly;
                        continue;
                    }
                    map[nr][nc] += fly;
                }
            }
            int ar = row + dr;
            int ac = col + dc;
            if (ar < 0 || ac < 0 || ar >= N || ac >= N) {
                result += alpha;
            } else {
                map[ar][ac] += alpha;
            }
        }
        rotate();
    }

    static void rotate() {
        int[][] next = new int[5][5];
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                next[4 - j][i] = ratio[i][j];
            }
        }
        ratio = next;
    }
}
