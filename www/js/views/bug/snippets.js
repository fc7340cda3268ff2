// Code that prints a board in a form the page reads. The tests compile and run each one.

export const SNIPPETS = {
  Python: `def dump(board, lost):
    for row in board:
        print(*row)
    print("lost:", lost)`,
  Java: `static void dump(int[][] board, long lost) {
    for (int[] row : board)
        System.out.println(java.util.Arrays.toString(row));
    System.out.println("lost: " + lost);
}`,
  "C++": `#include <iostream>
template <class Board>
void dump(const Board& board, int n, long long lost) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            std::cout << board[r][c] << (c + 1 < n ? ' ' : '\\n');
    std::cout << "lost: " << lost << std::endl;
}`,
};
