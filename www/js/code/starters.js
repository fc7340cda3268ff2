// Code to start from. Each reads the input and prints a total of 0. The tests compile and run them.

/** @import { SourceLanguage } from "../state/recognise.js" */

/** @type {Record<Exclude<SourceLanguage, "c">, (task: string) => string>} `task` says what to write next. */
export const STARTERS = {
  python: (task) => `n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
lost = 0

# ${task}

print(lost)
`,
  java: (task) => `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[][] board = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) board[r][c] = Integer.parseInt(row.nextToken());
        }
        int lost = 0;

        // ${task}

        System.out.println(lost);
    }
}
`,
  cpp: (task) => `#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> board[r][c];
    }
    int lost = 0;

    // ${task}

    cout << lost << "\\n";
}
`,
};
