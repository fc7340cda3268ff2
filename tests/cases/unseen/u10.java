import java.io.*;
import java.util.*;

public class Main {
    enum Dir { LEFT, DOWN, RIGHT, UP }

    // 왼쪽 기준 {행, 열, 비율}, 마지막은 알파
    static final int[][] BASE = {
        {-1, 1, 1}, {1, 1, 1}, {-2, 0, 2}, {2, 0, 2}, {0, -2, 5},
        {-1, 0, 7}, {1, 0, 7}, {-1, -1, 10}, {1, -1, 10}, {0, -1, 0}
    };
    static int n;
    static int[] desert;

    static int[] turn(int r, int c, Dir dir) {
        switch (dir) {
            case DOWN: return new int[] {-c, r};
            case RIGHT: return new int[] {-r, -c};
            case UP: return new int[] {c, -r};
            default: return new int[] {r, c};
        }
    }

    static List<Dir> makeRoute() {
        List<Dir> route = new ArrayList<>();
        for (int size = 1; size < n; size += 2) {
            route.addAll(Collections.nCopies(size, Dir.LEFT));
            route.addAll(Collections.nCopies(size, Dir.DOWN));
            route.addAll(Collections.nCopies(size + 1, Dir.RIGHT));
            route.addAll(Collections.nCopies(size + 1, Dir.UP));
        }
        route.addAll(Collections.nCopies(n - 1, Dir.LEFT));
        return route;
    }

    static long move(int row, int col, Dir dir) {
        long lost = 0;
        int total = desert[row * n + col];
        int remain = total;
        desert[row * n + col] = 0;
        for (int i = 0; i < BASE.length; i++) {
            int[] off = turn(BASE[i][0], BASE[i][1], dir);
            int nr = row + off[0];
            int nc = col + off[1];
            int fly = (i == 9) ? remain : total * BASE[i][2] / 100;
            remain -= fly;
            if (nr >= 0 && nr < n && nc >= 0 && nc < n) {
                desert[nr * n + nc] += fly;
            } else {
                lost += fly;
            }
        }
        return lost;
    }

    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        n = (int) in.nval;
        desert = new int[n * n];
        for (int i = 0; i < n * n; i++) {
            in.nextToken();
            desert[i] = (int) in.nval;
        }
        int row = n / 2, col = n / 2;
        long ans = 0;
        for (Dir dir : makeRoute()) {
            int[] step = turn(0, -1, dir);
            row += step[0];
            col += step[1];
            ans += move(row, col, dir);
        }
        System.out.println(ans);
    }
}
