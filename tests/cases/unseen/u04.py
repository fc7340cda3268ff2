n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
visited = [[False] * n for _ in range(n)]

dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]
# steps ahead, steps to the side, percent
shares = [(2, 0, 5), (1, 1, 10), (1, -1, 10),
          (0, 1, 7), (0, -1, 7), (0, 2, 2), (0, -2, 2),
          (-1, 1, 1), (-1, -1, 1)]


def in_range(x, y):
    return 0 <= x < n and 0 <= y < n


def board_sum():
    return sum(sum(row) for row in board)


def move_sand(x, y, d):
    side = (d + 1) % 4
    now = board[x][y]
    used = 0
    for f, s, per in shares:
        nx = x + dx[d] * f + dx[side] * s
        ny = y + dy[d] * f + dy[side] * s
        val = now * per // 100
        used += val
        if in_range(nx, ny):
            board[nx][ny] += val
    nx, ny = x + dx[d], y + dy[d]
    if in_range(nx, ny):
        board[nx][ny] += now - used
    board[x][y] = 0


before = board_sum()
x, y = n // 2, n // 2
visited[x][y] = True
d = 0
while True:
    x, y = x + dx[d], y + dy[d]
    visited[x][y] = True
    move_sand(x, y, d)
    if x == 0 and y == 0:
        break
    nd = (d + 1) % 4
    if not visited[x + dx[nd]][y + dy[nd]]:
        d = nd

after = board_sum()
print(before - after)
