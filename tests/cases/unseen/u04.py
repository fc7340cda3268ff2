import sys

PAD = 2
MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
# (forward, sideways, percent)
SHARES = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7),
          (0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)]


def make_route(n):
    route = []
    heading = 0
    for leg in range(1, n):
        for _ in range(2):
            route.extend([heading] * leg)
            heading = (heading + 1) % 4
    route.extend([0] * (n - 1))
    return route


def scatter(board, row, col, heading):
    fr, fc = MOVES[heading]
    sr, sc = MOVES[(heading + 1) % 4]
    pile = board[row][col]
    rest = pile
    for ahead, side, percent in SHARES:
        bit = pile * percent // 100
        board[row + fr * ahead + sr * side][col + fc * ahead + sc * side] += bit
        rest -= bit
    board[row + fr][col + fc] += rest
    board[row][col] = 0


def sand_inside(board, n):
    total = 0
    for i in range(PAD, PAD + n):
        total += sum(board[i][PAD:PAD + n])
    return total


def main():
    n = int(sys.stdin.readline())
    board = [[0] * (n + 2 * PAD) for _ in range(n + 2 * PAD)]
    for i in range(n):
        values = list(map(int, sys.stdin.readline().split()))
        for j in range(n):
            board[i + PAD][j + PAD] = values[j]

    before = sand_inside(board, n)
    row = col = n // 2 + PAD
    for heading in make_route(n):
        row += MOVES[heading][0]
        col += MOVES[heading][1]
        scatter(board, row, col, heading)
    after = sand_inside(board, n)
    print(before - after)


main()
