import java.util.Scanner;

public class Main {
    static final int[] DX = {-1, 0, 1, 0};
    static final int[] DY = {0, 1, 0, -1};
    static int size;
    static int[][] ground;

    // returns the sand that fell outside
    static int add(int x, int y, int amount) {
        if (x >= 0 && x < size && y >= 0 && y < size) {
            ground[y][x] += amount;
            return 0;
        }
        return amount;
    }

    static int percent(int sand, int p) {
        return sand * p / 100;
    }

    static int sweep(int x, int y, int d) {
        int sand = ground[y][x];
        int alpha = sand;
        int out = 0;
        int fx = x + DX[d], fy = y + DY[d];
        int bx = x - DX[d], by = y - DY[d];
        int[] sides = {(d + 1) % 4, (d + 3) % 4};
        for (int s : sides) {
            out += add(fx + DX[s], fy + DY[s], percent(sand, 10));
            out += add(x + DX[s], y + DY[s], percent(sand, 7));
            out += add(x + DX[s] * 2, y + DY[s] * 2, percent(sand, 2));
            out += add(bx + DX[s], by + DY[s], percent(sand, 1));
            alpha -= percent(sand, 10) + percent(sand, 7);
            alpha -= percent(sand, 2) + percent(sand, 1);
        }
        out += add(fx + DX[d], fy + DY[d], percent(sand, 5));
        alpha -= percent(sand, 5);
        out += add(fx, fy, alpha);
        ground[y][x] = 0;
        return out;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        ground = new int[size][size];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                ground[y][x] = sc.nextInt();
            }
        }

        int[] dist = {1, 1, 2, 2};
        int x = size / 2, y = size / 2;
        long total = 0;
        outer:
        while (true) {
            for (int d = 0; d < 4; d++) {
                for (int i = 0; i < dist[d]; i++) {
                    x += DX[d];
                    y += DY[d];
                    if (x < 0) break outer;
                    total += sweep(x, y, d);
                }
                dist[d] += 2;
            }
        }
        System.out.println(total);
    }
}
