import sys

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
shares = [(-1, 1, 1), (-1, -1, 1), (0, 1, 7), (0, -1, 7), (0, 2, 2), (0, -2, 2),
          (1, 1, 10), (1, -1, 10), (2, 0, 5)]
lost = 0


def drop(r, c, amount):
    global lost
    if 0 <= r < n and 0 <= c < n:
        board[r][c] += amount
    else:
        lost += amount


r = c = n // 2
dr, dc = 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        sand = rest = board[r][c]
        board[r][c] = 0
        for ahead, side, percent in shares:
            share = sand * percent // 100
            rest -= share
            drop(r + ahead * dr + side * dc, c + ahead * dc - side * dr, share)
        drop(r + dr, c + dc, sand * 55 // 100)
        if "--debug" in sys.argv:
            print(*board, sep="\n")
    dr, dc = -dc, dr
print(lost)
