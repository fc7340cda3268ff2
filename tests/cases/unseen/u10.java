import java.util.Scanner;

public class Main {
    static int n;
    static int out = 0;
    static int[][] arr;
    static int x, y;

    static void put(int px, int py, int amount) {
        if (px >= 0 && py >= 0 && px < n && py < n) {
            arr[px][py] += amount;
        } else {
            out += amount;
        }
    }

    static void go(int mx, int my, int times) {
        for (int i = 0; i < times; i++) {
            x += mx;
            y += my;
            int now = arr[x][y];
            int p1 = now * 1 / 100;
            int p2 = now * 2 / 100;
            int p5 = now * 5 / 100;
            int p7 = now * 7 / 100;
            int p10 = now * 10 / 100;
            int alpha = now - 2 * (p1 + p2 + p7 + p10) - p5;
            put(x - mx + my, y - my + mx, p1);
            put(x - mx - my, y - my - mx, p1);
            put(x + my, y + mx, p7);
            put(x - my, y - mx, p7);
            put(x + 2 * my, y + 2 * mx, p2);
            put(x - 2 * my, y - 2 * mx, p2);
            put(x + mx + my, y + my + mx, p10);
            put(x + mx - my, y + my - mx, p10);
            put(x + 2 * mx, y + 2 * my, p5);
            put(x + mx, y + my, alpha);
            arr[x][y] = 0;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        arr = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                arr[i][j] = sc.nextInt();
            }
        }
        x = n / 2;
        y = n / 2;
        for (int len = 1; len < n; len += 2) {
            go(0, -1, len); // 좌
            go(1, 0, len); // 하
            go(0, 1, len + 1); // 우
            go(-1, 0, len + 1); // 상
        }
        // 마지막 줄
        go(0, -1, n - 1);
        System.out.println(out);
    }
}
