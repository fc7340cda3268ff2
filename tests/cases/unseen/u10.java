import java.io.*;

public class Main {
    static final int[][] SHAPE = {
        {0, 0, 2, 0, 0},
        {0, 10, 7, 1, 0},
        {5, 0, 0, 0, 0},
        {0, 10, 7, 1, 0},
        {0, 0, 2, 0, 0}
    };
    static final int[] DY = {0, 1, 0, -1};
    static final int[] DX = {-1, 0, 1, 0};

    static int ratio(int dir, int i, int j) {
        switch (dir) {
            case 0: return SHAPE[i][j];
            case 1: return SHAPE[j][4 - i];
            case 2: return SHAPE[i][4 - j];
            default: return SHAPE[j][i];
        }
    }

    static void move(int[][] map, int y, int x, int dir) {
        int sand = map[y][x];
        int flown = 0;
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                int share = sand * ratio(dir, i, j) / 100;
                map[y + i - 2][x + j - 2] += share;
                flown += share;
            }
        }
        map[y + DY[dir]][x + DX[dir]] += sand - flown;
        map[y][x] = 0;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int n = (int) in.nval;
        int[][] map = new int[n + 4][n + 4];
        for (int i = 2; i < n + 2; i++) {
            for (int j = 2; j < n + 2; j++) {
                in.nextToken();
                map[i][j] = (int) in.nval;
            }
        }

        int y = n / 2 + 2, x = n / 2 + 2;
        int dir = 0, limit = 1, count = 0;
        for (int t = 1; t < n * n; t++) {
            y += DY[dir];
            x += DX[dir];
            move(map, y, x, dir);
            if (++count == limit) {
                count = 0;
                if (dir % 2 == 1) limit++;
                dir = (dir + 1) % 4;
            }
        }

        long border = 0;
        for (int i = 0; i < n + 4; i++) {
            for (int j = 0; j < n + 4; j++) {
                if (i < 2 || i >= n + 2 || j < 2 || j >= n + 2) {
                    border += map[i][j];
                }
            }
        }
        System.out.println(border);
    }
}
