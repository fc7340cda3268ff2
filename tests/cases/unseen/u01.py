import sys
input = sys.stdin.readline

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

# 좌 하 우 상
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]

left = [(0, -2, 5), (-1, -1, 10), (1, -1, 10),
        (-1, 0, 7), (1, 0, 7), (-2, 0, 2),
        (2, 0, 2), (-1, 1, 1), (1, 1, 1)]
down = [(-b, a, p) for a, b, p in left]
right = [(a, -b, p) for a, b, p in left]
up = [(b, a, p) for a, b, p in left]
winds = [left, down, right, up]
answer = 0


def blow(x, y, d):
    global answer
    sand = board[x][y]
    board[x][y] = 0
    used = 0
    for a, b, p in winds[d]:
        nx = x + a
        ny = y + b
        part = sand * p // 100
        used += part
        if 0 <= nx < n and 0 <= ny < n:
            board[nx][ny] += part
        else:
            answer += part
    ax = x + dx[d]
    ay = y + dy[d]
    if 0 <= ax < n and 0 <= ay < n:
        board[ax][ay] += sand - used
    else:
        answer += sand - used


x = y = n // 2
d = 0
for length in range(1, n):
    for _ in range(2):
        for _ in range(length):
            x += dx[d]
            y += dy[d]
            blow(x, y, d)
        d = (d + 1) % 4
# 마지막 줄
for _ in range(n - 1):
    y -= 1
    blow(x, y, 0)
print(answer)
