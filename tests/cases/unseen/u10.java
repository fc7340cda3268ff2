import java.util.Scanner;

public class Main {
    static int size, blownOut;
    static int[][] board;
    static int[][] delta = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    // -1 marks alpha
    static int[][][] filter = {
        {{0, 0, 2, 0, 0}, {0, 10, 7, 1, 0}, {5, -1, 0, 0, 0}, {0, 10, 7, 1, 0}, {0, 0, 2, 0, 0}},
        {{0, 0, 0, 0, 0}, {0, 1, 0, 1, 0}, {2, 7, 0, 7, 2}, {0, 10, -1, 10, 0}, {0, 0, 5, 0, 0}},
        {{0, 0, 2, 0, 0}, {0, 1, 7, 10, 0}, {0, 0, 0, -1, 5}, {0, 1, 7, 10, 0}, {0, 0, 2, 0, 0}},
        {{0, 0, 5, 0, 0}, {0, 10, -1, 10, 0}, {2, 7, 0, 7, 2}, {0, 1, 0, 1, 0}, {0, 0, 0, 0, 0}}
    };

    static void add(int y, int x, int value) {
        if (y < 0 || x < 0 || y >= size || x >= size) {
            blownOut += value;
            return;
        }
        board[y][x] += value;
    }

    static void tornado(int y, int x, int dir) {
        int start = board[y][x];
        int left = start;
        int alphaY = 0, alphaX = 0;
        for (int i = -2; i <= 2; i++) {
            for (int j = -2; j <= 2; j++) {
                int p = filter[dir][i + 2][j + 2];
                if (p == -1) {
                    alphaY = y + i;
                    alphaX = x + j;
                } else if (p > 0) {
                    int value = (int) (start * p / 100.0);
                    add(y + i, x + j, value);
                    left -= value;
                }
            }
        }
        add(alphaY, alphaX, left);
        board[y][x] = 0;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        board = new int[size][size];
        for (int i = 0; i < size; i++)
            for (int j = 0; j < size; j++)
                board[i][j] = sc.nextInt();

        int y = size / 2, x = size / 2, dir = 0;
        for (int dist = 1; dist < size; dist++) {
            int times = dist == size - 1 ? 3 : 2;
            for (int t = 0; t < times; t++) {
                for (int k = 0; k < dist; k++) {
                    y += delta[dir][0];
                    x += delta[dir][1];
                    tornado(y, x, dir);
                }
                dir = (dir + 1) % 4;
            }
        }
        System.out.println(blownOut);
    }
}
