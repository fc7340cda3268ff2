import java.util.*;

public class Main {
    static class Wind {
        int front, side, percent;

        Wind(int front, int side, int percent) {
            this.front = front;
            this.side = side;
            this.percent = percent;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int size = sc.nextInt();
        int[][] board = new int[size][size];
        long before = 0;
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                board[i][j] = sc.nextInt();
                before += board[i][j];
            }
        }
        List<Wind> winds = new ArrayList<>();
        winds.add(new Wind(-1, 1, 1));
        winds.add(new Wind(-1, -1, 1));
        winds.add(new Wind(0, 1, 7));
        winds.add(new Wind(0, -1, 7));
        winds.add(new Wind(0, 2, 2));
        winds.add(new Wind(0, -2, 2));
        winds.add(new Wind(1, 1, 10));
        winds.add(new Wind(1, -1, 10));
        winds.add(new Wind(2, 0, 5));
        winds.add(new Wind(1, 0, 0));
        int[][] dirs = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
        List<Integer> route = new ArrayList<>();
        for (int leg = 0; route.size() < size * size - 1; leg++) {
            int length = Math.min(leg / 2 + 1, size - 1);
            for (int k = 0; k < length; k++) route.add(leg % 4);
        }
        int row = size / 2, col = size / 2;
        for (int d : route) {
            row += dirs[d][0];
            col += dirs[d][1];
            int origin = board[row][col];
            for (Wind w : winds) {
                int nr = row + w.front * dirs[d][0] + w.side * dirs[d][1];
                int nc = col + w.front * dirs[d][1] + w.side * dirs[d][0];
                int amount = origin * w.percent / 100;
                if (w.percent == 0) amount = board[row][col];
                board[row][col] -= amount;
                if (nr < 0 || nc < 0 || nr >= size || nc >= size) continue;
                board[nr][nc] += amount;
            }
        }
        long after = 0;
        for (int[] line : board) {
            for (int v : line) after += v;
        }
        System.out.println(before - after);
    }
}
