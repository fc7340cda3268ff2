import java.util.*;
import java.io.*;

class Main {
    enum Dir {
        WEST(0, -1), SOUTH(1, 0), EAST(0, 1), NORTH(-1, 0);
        final int y, x;
        Dir(int y, int x) { this.y = y; this.x = x; }
        Dir next() { return values()[(ordinal() + 1) % 4]; }
    }

    static class Sand {
        int y, x, amount;
        Sand(int y, int x, int amount) {
            this.y = y;
            this.x = x;
            this.amount = amount;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[][] board = new int[n][];
        for (int i = 0; i < n; i++) {
            board[i] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        }

        // 1. 이동 순서
        Queue<Dir> order = new ArrayDeque<>();
        Dir dir = Dir.WEST;
        for (int len = 1; len < n; len++) {
            order.addAll(Collections.nCopies(len, dir));
            dir = dir.next();
            order.addAll(Collections.nCopies(len, dir));
            dir = dir.next();
        }
        order.addAll(Collections.nCopies(n - 1, Dir.WEST));

        // 2. 시뮬레이션
        long result = 0;
        int y = n / 2, x = n / 2;
        while (!order.isEmpty()) {
            Dir d = order.poll();
            y += d.y;
            x += d.x;
            List<Sand> flying = split(y, x, d, board[y][x]);
            board[y][x] = 0;
            for (Sand s : flying) {
                if (s.y >= 0 && s.x >= 0 && s.y < n && s.x < n) board[s.y][s.x] += s.amount;
                else result += s.amount;
            }
        }
        System.out.println(result);
    }

    static List<Sand> split(int y, int x, Dir d, int total) {
        List<Sand> list = new ArrayList<>();
        Dir side = d.next();
        for (int sign = -1; sign <= 1; sign += 2) {
            int sy = side.y * sign, sx = side.x * sign;
            list.add(new Sand(y - d.y + sy, x - d.x + sx, percent(total, 1)));
            list.add(new Sand(y + sy, x + sx, percent(total, 7)));
            list.add(new Sand(y + sy * 2, x + sx * 2, percent(total, 2)));
            list.add(new Sand(y + d.y + sy, x + d.x + sx, percent(total, 10)));
        }
        list.add(new Sand(y + d.y * 2, x + d.x * 2, percent(total, 5)));
        int used = 0;
        for (Sand s : list) used += s.amount;
        list.add(new Sand(y + d.y, x + d.x, total - used));
        return list;
    }

    static int percent(int v, int p) {
        return (int) Math.floor(v * p / 100.0);
    }
}
