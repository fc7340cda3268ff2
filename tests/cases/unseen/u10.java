import java.util.Scanner;

public class Main {
    static int n;
    static int[][] arr;
    static int x, y;
    static int[] front = {-1, -1, 0, 0, 0, 0, 1, 1, 2, 1};
    static int[] side = {-1, 1, -2, 2, -1, 1, -1, 1, 0, 0};
    static int[] rate = {1, 1, 2, 2, 7, 7, 10, 10, 5};

    static long getSum() {
        long sum = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                sum += arr[i][j];
        return sum;
    }

    static void move(char dir) {
        if (dir == 'L') y--;
        else if (dir == 'D') x++;
        else if (dir == 'R') y++;
        else x--;

        int origin = arr[x][y];
        int moved = 0;
        for (int i = 0; i < 10; i++) {
            int nx = x, ny = y;
            switch (dir) {
            case 'L':
                nx += side[i]; ny -= front[i];
                break;
            case 'D':
                nx += front[i]; ny += side[i];
                break;
            case 'R':
                nx += side[i]; ny += front[i];
                break;
            case 'U':
                nx -= front[i]; ny += side[i];
                break;
            }
            int val;
            if (i == 9) val = origin - moved; // 알파
            else val = origin * rate[i] / 100;
            moved += val;
            if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
            arr[nx][ny] += val;
        }
        arr[x][y] = 0;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        arr = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                arr[i][j] = sc.nextInt();

        long before = getSum();
        x = n / 2;
        y = n / 2;
        for (int k = 1; k < n; k += 2) {
            for (int i = 0; i < k; i++) move('L');
            for (int i = 0; i < k; i++) move('D');
            for (int i = 0; i < k + 1; i++) move('R');
            for (int i = 0; i < k + 1; i++) move('U');
        }
        for (int i = 0; i < n - 1; i++) move('L');

        // 처음 모래 - 남은 모래
        System.out.println(before - getSum());
    }
}
