import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Desert {
        int size;
        int[][] cell;
        int lost = 0;
        int[][] mask = {
            {0, 0, 2, 0, 0},
            {0, 10, 7, 1, 0},
            {5, 0, 0, 0, 0},
            {0, 10, 7, 1, 0},
            {0, 0, 2, 0, 0}
        };

        Desert(int size) {
            this.size = size;
            this.cell = new int[size][size];
        }

        void drop(int y, int x, int amount) {
            if (y >= 0 && x >= 0 && y < size && x < size) cell[y][x] += amount;
            else lost += amount;
        }

        void rotateMask() {
            int[][] copy = new int[5][5];
            for (int i = 0; i < 5; i++)
                for (int j = 0; j < 5; j++)
                    copy[4 - j][i] = mask[i][j];
            mask = copy;
        }

        void sweep(int y, int x, char way) {
            int all = cell[y][x];
            cell[y][x] = 0;
            int remain = all;
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < 5; j++) {
                    int piece = all * mask[i][j] / 100;
                    drop(y + i - 2, x + j - 2, piece);
                    remain -= piece;
                }
            }
            switch (way) {
                case 'L': drop(y, x - 1, remain); break;
                case 'D': drop(y + 1, x, remain); break;
                case 'R': drop(y, x + 1, remain); break;
                case 'U': drop(y - 1, x, remain); break;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Desert desert = new Desert(n);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                desert.cell[i][j] = sc.nextInt();

        List<Character> path = new ArrayList<>();
        for (int len = 1; len < n; len++) {
            String ways = len % 2 == 1 ? "LD" : "RU";
            for (char w : ways.toCharArray())
                for (int k = 0; k < len; k++) path.add(w);
        }
        for (int k = 0; k < n - 1; k++) path.add('L');

        int y = n / 2, x = n / 2;
        char prev = 'L';
        for (char way : path) {
            if (way != prev) desert.rotateMask();
            if (way == 'L') x--;
            else if (way == 'D') y++;
            else if (way == 'R') x++;
            else y--;
            desert.sweep(y, x, way);
            prev = way;
        }
        System.out.println(desert.lost);
    }
}
