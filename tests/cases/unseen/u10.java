import java.io.*;
import java.util.*;

public class Main {
    static class Move {
        int x, y, dir;

        Move(int x, int y, int dir) {
            this.x = x;
            this.y = y;
            this.dir = dir;
        }
    }

    static int n;
    static int[][] arr;
    // left, down, right, up
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {-1, 0, 1, 0};
    static int[] front = {2, 1, 1, 0, 0, 0, 0, -1, -1};
    static int[] side = {0, 1, -1, 1, -1, 2, -2, 1, -1};
    static int[] percent = {5, 10, 10, 7, 7, 2, 2, 1, 1};

    static boolean isOut(int x, int y) {
        return x < 0 || x >= n || y < 0 || y >= n;
    }

    static int tornado(Move m) {
        int lost = 0;
        int used = 0;
        int cur = arr[m.x][m.y];
        for (int i = 0; i < 9; i++) {
            int nx = m.x + dx[m.dir] * front[i] + dy[m.dir] * side[i];
            int ny = m.y + dy[m.dir] * front[i] + dx[m.dir] * side[i];
            int amount = cur * percent[i] / 100;
            used += amount;
            if (isOut(nx, ny)) lost += amount;
            else arr[nx][ny] += amount;
        }
        int ax = m.x + dx[m.dir];
        int ay = m.y + dy[m.dir];
        if (isOut(ax, ay)) lost += cur - used;
        else arr[ax][ay] += cur - used;
        arr[m.x][m.y] = 0;
        return lost;
    }

    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        n = (int) in.nval;
        arr = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                in.nextToken();
                arr[i][j] = (int) in.nval;
            }
        }

        List<Move> path = new ArrayList<>();
        int x = n / 2, y = n / 2;
        int dir = 0, length = 1;
        outer:
        while (true) {
            for (int t = 0; t < 2; t++) {
                for (int s = 0; s < length; s++) {
                    x += dx[dir];
                    y += dy[dir];
                    path.add(new Move(x, y, dir));
                    if (x == 0 && y == 0) break outer;
                }
                dir = (dir + 1) % 4;
            }
            length++;
        }

        long ans = 0;
        for (Move m : path) {
            ans += tornado(m);
        }
        System.out.println(ans);
    }
}
