import sys
input = sys.stdin.readline

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]

left = [(-2, 0, 2), (2, 0, 2), (-1, -1, 10), (1, -1, 10), (-1, 0, 7),
        (1, 0, 7), (-1, 1, 1), (1, 1, 1), (0, -2, 5)]
down = [(-b, a, p) for a, b, p in left]
right = [(a, -b, p) for a, b, p in left]
up = [(b, a, p) for a, b, p in left]
winds = [left, down, right, up]


def blow(x, y, d):
    lost = 0
    sand = board[x][y]
    board[x][y] = 0
    moved = 0
    for a, b, p in winds[d]:
        nx = x + a
        ny = y + b
        part = sand * p // 100
        moved += part
        if 0 <= nx < n and 0 <= ny < n:
            board[nx][ny] += part
        else:
            lost += part
    ax = x + dx[d]
    ay = y + dy[d]
    if 0 <= ax < n and 0 <= ay < n:
        board[ax][ay] += sand - moved
    else:
        lost += sand - moved
    return lost


x = y = n // 2
d = 0
length = 1
answer = 0
while (x, y) != (0, 0):
    for _ in range(length):
        x += dx[d]
        y += dy[d]
        answer += blow(x, y, d)
        if x == 0 and y == 0:
            break
    d = (d + 1) % 4
    if d % 2 == 0:
        length += 1
print(answer)
