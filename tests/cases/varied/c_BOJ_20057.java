package baekjoon.simulation;

import java.util.Scanner;

public class BOJ_20057 {

    static int n, answer;
    static int[][] A;
    // 좌 하 우 상
    static int[][] deltas = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
    // 왼쪽 기준 {행, 열, 비율}
    static int[][] base = { { -2, 0, 2 }, { -1, -1, 10 }, { -1, 0, 7 }, { -1, 1, 1 }, { 0, -2, 5 },
            { 1, -1, 10 }, { 1, 0, 7 }, { 1, 1, 1 }, { 2, 0, 2 } };

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        A = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                A[i][j] = sc.nextInt();

        int r = n / 2 + 1, c = n / 2 + 1;
        int dir = 0, len = 1, turn = 0;

        outer: while (true) {
            for (int i = 0; i < len; i++) {
                r += deltas[dir][0];
                c += deltas[dir][1];
                spread(r, c, dir);
                if (r == 1 && c == 1) break outer;
            }
            dir = (dir + 1) % 4;
            turn++;
            if (turn % 2 == 0) len++;
        }
        System.out.println(answer);
        sc.close();
    } // end of main

    private static void spread(int r, int c, int dir) {
        int origin = A[r][c];
        int alpha = origin;
        for (int[] b : base) {
            int nr = r, nc = c;
            switch (dir) {
            case 0:
                nr += b[0]; nc += b[1];
                break;
            case 1:
                nr -= b[1]; nc += b[0];
                break;
            case 2:
                nr += b[0]; nc -= b[1];
                break;
            case 3:
                nr += b[1]; nc += b[0];
                break;
            }
            int part = origin * b[2] / 100;
            alpha -= part;
            if (isIn(nr, nc)) A[nr][nc] += part;
            else answer += part;
        }
        int ar = r + deltas[dir][0];
        int ac = c + deltas[dir][1];
        if (isIn(ar, ac)) A[ar][ac] += alpha;
        else answer += alpha;
        A[r][c] = 0;
    }

    private static boolean isIn(int r, int c) {
        return r >= 1 && r <= n && c >= 1 && c <= n;
    }
}
