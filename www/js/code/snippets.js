// Code that prints a step in a form the page reads. `first` is the index of the grid's first row
// and column, so any size of array will do. The tests compile and run each one.

export const SNIPPETS = {
  Python: `def dump(board, first, n, r, c, lost):
    print("tornado:", r - first, c - first)
    for i in range(first, first + n):
        print(*(board[i][j] for j in range(first, first + n)))
    print("lost:", lost)`,
  Java: `static void dump(int[][] board, int first, int n, int r, int c, long lost) {
    System.out.println("tornado: " + (r - first) + " " + (c - first));
    for (int i = first; i < first + n; i++) {
        for (int j = first; j < first + n; j++) System.out.print(board[i][j] + " ");
        System.out.println();
    }
    System.out.println("lost: " + lost);
}`,
  // A macro, because no template takes an array whose size is a variable.
  "C++": `#include <stdio.h>
#define dump(board, first, n, r, c, lost) do { \\
    printf("tornado: %d %d\\n", (int)((r) - (first)), (int)((c) - (first))); \\
    for (int i_ = (first); i_ < (first) + (n); i_++) { \\
        for (int j_ = (first); j_ < (first) + (n); j_++) printf("%.15g ", (double)(board)[i_][j_]); \\
        printf("\\n"); \\
    } \\
    printf("lost: %.15g\\n", (double)(lost)); \\
} while (0)`,
};

/** @param {string} text */
export const isSnippet = (text) => /\bdump\((int\[\]\[\] )?board, (int )?first, /.test(text);
