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
    # 알파
    nx = x + dx[d]
    ny = y + dy[d]
    if 0 <= nx < n and 0 <= ny < n:
        board[nx][ny] += sand - used
    else:
        answer += sand - used


answer = 0
x = y = n // 2
d = 0
length = 1
while (x, y) != (0, 0):
    for _ in range(length):
        x += dx[d]
        y += dy[d]
        blow(x, y, d)
        if x == 0 and y == 0:
            break
    d = (d + 1) % 4
    if d % 2 == 0:
        length += 1

print(answer)
