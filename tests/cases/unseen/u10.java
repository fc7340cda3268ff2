import java.io.*;

public class Main {
    static int n;
    static int[][] grid;
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int heading(int r, int c) {
        if (r <= c && r + c <= n - 1) return 0;
        if (r > c && r + c < n - 1) return 1;
        if (r > c) return 2;
        return 3;
    }

    static int put(int r, int c, int d, int a, int b, int v) {
        switch (d) {
            case 0: r += a; c += b; break;
            case 1: r -= b; c += a; break;
            case 2: r -= a; c -= b; break;
            case 3: r += b; c -= a; break;
        }
        grid[r + 2][c + 2] += v;
        return v;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        grid = new int[n + 4][n + 4];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                grid[i + 2][j + 2] = nextInt();
        int r = n / 2, c = n / 2;
        for (int step = 1; step < n * n; step++) {
            int d = heading(r, c);
            if (d == 0) c--;
            else if (d == 1) r++;
            else if (d == 2) c++;
            else r--;
            int cur = grid[r + 2][c + 2];
            grid[r + 2][c + 2] = 0;
            int left = cur;
            left -= put(r, c, d, 0, -2, cur * 5 / 100);
            for (int s = -1; s <= 1; s += 2) {
                left -= put(r, c, d, s, -1, cur * 10 / 100);
                left -= put(r, c, d, s, 0, cur * 7 / 100);
                left -= put(r, c, d, 2 * s, 0, cur * 2 / 100);
                left -= put(r, c, d, s, 1, cur / 100);
            }
            put(r, c, d, 0, -1, left);
        }
        long sum = 0;
        for (int i = 0; i < n + 4; i++) {
            for (int j = 0; j < n + 4; j++) {
                if (i < 2 || j < 2 || i >= n + 2 || j >= n + 2) {
                    sum += grid[i][j];
                }
            }
        }
        System.out.println(sum);
    }
}
