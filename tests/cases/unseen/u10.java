import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Step {
        int x, y, dir;

        Step(int x, int y, int dir) {
            this.x = x;
            this.y = y;
            this.dir = dir;
        }
    }

    // clockwise from north, eight directions
    static final int[] DX = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DY = {0, 1, 1, 1, 0, -1, -1, -1};
    static int n;
    static int[][] arr;
    static long answer = 0;

    static int send(Step s, int turn, int dist, int amount) {
        int d = (s.dir + turn + 8) % 8;
        int nx = s.x + DX[d] * dist;
        int ny = s.y + DY[d] * dist;
        if (nx >= 0 && nx < n && ny >= 0 && ny < n) arr[nx][ny] += amount;
        else answer += amount;
        return amount;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        arr = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                arr[i][j] = sc.nextInt();

        List<Step> path = new ArrayList<>();
        int x = n / 2, y = n / 2, dir = 6;
        int len = 1;
        boolean second = false;
        while (x != 0 || y != 0) {
            for (int i = 0; i < len && (x != 0 || y != 0); i++) {
                x += DX[dir];
                y += DY[dir];
                path.add(new Step(x, y, dir));
            }
            dir = (dir + 6) % 8;
            if (second) len++;
            second = !second;
        }

        for (Step s : path) {
            int cur = arr[s.x][s.y];
            int moved = send(s, 0, 2, cur * 5 / 100);
            for (int k = -1; k <= 1; k += 2) {
                moved += send(s, k, 1, cur * 10 / 100);
                moved += send(s, 2 * k, 1, cur * 7 / 100);
                moved += send(s, 2 * k, 2, cur * 2 / 100);
                moved += send(s, 3 * k, 1, cur / 100);
            }
            send(s, 0, 1, cur - moved);
            arr[s.x][s.y] = 0;
        }
        System.out.println(answer);
    }
}
