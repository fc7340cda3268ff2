import java.util.*;
import java.io.*;

public class Main {
    static class Share {
        int x, y, rate;

        Share(int x, int y, int rate) {
            this.x = x;
            this.y = y;
            this.rate = rate;
        }

        Share turn() {
            return new Share(-y, x, rate);
        }
    }

    static int n;
    static int[] desert;
    static int[] mx = {0, 1, 0, -1};
    static int[] my = {-1, 0, 1, 0};

    static int put(int x, int y, int value) {
        if (x < 0 || x >= n) return value;
        if (y < 0 || y >= n) return value;
        desert[x * n + y] += value;
        return 0;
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

        Share[][] shares = new Share[4][9];
        shares[0] = new Share[] {
            new Share(-1, 1, 1), new Share(1, 1, 1),
            new Share(-2, 0, 2), new Share(2, 0, 2),
            new Share(-1, 0, 7), new Share(1, 0, 7),
            new Share(-1, -1, 10), new Share(1, -1, 10),
            new Share(0, -2, 5)
        };
        for (int d = 1; d < 4; d++) {
            for (int k = 0; k < 9; k++) shares[d][k] = shares[d - 1][k].turn();
        }

        // 이동 방향을 미리 큐에 담아둔다
        Queue<Integer> route = new ArrayDeque<>();
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            int length = Math.min(leg / 2 + 1, n - 1);
            for (int k = 0; k < length; k++) route.add(leg % 4);
        }

        long answer = 0;
        int x = n / 2, y = n / 2;
        while (!route.isEmpty()) {
            int d = route.poll();
            x += mx[d];
            y += my[d];
            int pile = desert[x * n + y];
            int sum = 0;
            for (Share s : shares[d]) {
                int fly = pile * s.rate / 100;
                answer += put(x + s.x, y + s.y, fly);
                sum += fly;
            }
            answer += put(x + mx[d], y + my[d], pile - sum);
            desert[x * n + y] = 0;
        }
        System.out.println(answer);
    }
}
