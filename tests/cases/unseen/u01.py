import sys
input = sys.stdin.readline

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

# 좌 하 우 상
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]

left = [(-1, 1, 0.01), (1, 1, 0.01), (-1, 0, 0.07), (1, 0, 0.07),
        (-2, 0, 0.02), (2, 0, 0.02), (-1, -1, 0.1), (1, -1, 0.1),
        (0, -2, 0.05)]
down = [(-b, a, p) for a, b, p in left]
right = [(a, -b, p) for a, b, p in left]
up = [(b, a, p) for a, b, p in left]
wind = [left, down, right, up]


def blow(x, y, d):
    global answer
    sand = board[x][y]
    board[x][y] = 0
    moved = 0
    for a, b, p in wind[d]:
        nx = x + a
        ny = y + b
        part = int(sand * p)
        moved += part
        if 0 <= nx < n and 0 <= ny < n:
            board[nx][ny] += part
        else:
            answer += part
    # 알파 처리
    ax = x + dx[d]
    ay = y + dy[d]
    if 0 <= ax < n and 0 <= ay < n:
        board[ax][ay] += sand - moved
    else:
        answer += sand - moved


answer = 0
x = y = n // 2
d = 0
for i in range(2 * n - 1):
    length = i // 2 + 1
    for _ in range(length):
        x += dx[d]
        y += dy[d]
        if y < 0:
            break
        blow(x, y, d)
    d = (d + 1) % 4

print(answer)
