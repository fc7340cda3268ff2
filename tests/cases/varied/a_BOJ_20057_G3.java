package study.week12;

import java.util.Scanner;

/**
 * 마법사 상어와 토네이도 - 시뮬레이션
 * -1 은 알파 자리
 */
public class BOJ_20057_G3 {

    static final int[][][] RATE = {
            { // 좌
                    {0, 0, 2, 0, 0},
                    {0, 10, 7, 1, 0},
                    {5, -1, 0, 0, 0},
                    {0, 10, 7, 1, 0},
                    {0, 0, 2, 0, 0}},
            { // 하
                    {0, 0, 0, 0, 0},
                    {0, 1, 0, 1, 0},
                    {2, 7, 0, 7, 2},
                    {0, 10, -1, 10, 0},
                    {0, 0, 5, 0, 0}},
            { // 우
                    {0, 0, 2, 0, 0},
                    {0, 1, 7, 10, 0},
                    {0, 0, 0, -1, 5},
                    {0, 1, 7, 10, 0},
                    {0, 0, 2, 0, 0}},
            { // 상
                    {0, 0, 5, 0, 0},
                    {0, 10, -1, 10, 0},
                    {2, 7, 0, 7, 2},
                    {0, 1, 0, 1, 0},
                    {0, 0, 0, 0, 0}}
    };
    static int n, answer;
    static int[][] arr;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        arr = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                arr[i][j] = sc.nextInt();

        int r = n / 2, c = n / 2;
        while (!(r == 0 && c == 0)) {
            int dir;
            // 대각선 기준으로 방향이 정해짐
            if (r <= c && r + c <= n - 1) { dir = 0; c--; }
            else if (r > c && r + c < n - 1) { dir = 1; r++; }
            else if (r > c) { dir = 2; c++; }
            else { dir = 3; r--; }
            scatter(r, c, dir);
//            System.out.println(r + " " + c + " " + dir);
        }
        System.out.println(answer);
        sc.close();
    }

    private static void scatter(int r, int c, int dir) {
        int[][] temp = new int[5][5];
        int rest = arr[r][c];
        int ai = 0, aj = 0;
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                if (RATE[dir][i][j] == -1) {
                    ai = i; aj = j;
                    continue;
                }
                temp[i][j] = arr[r][c] * RATE[dir][i][j] / 100;
                rest -= temp[i][j];
            }
        }
        temp[ai][aj] = rest;
        arr[r][c] = 0;

        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                int nr = r - 2 + i;
                int nc = c - 2 + j;
                if (isIn(nr, nc)) arr[nr][nc] += temp[i][j];
                else answer += temp[i][j];
            }
        }
    }

    private static boolean isIn(int r, int c) {
        return r >= 0 && c >= 0 && r < n && c < n;
    }
}
