import sys
input = sys.stdin.readline

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

# 좌 하 우 상
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]

left = [(-1, 1, 1), (1, 1, 1), (-2, 0, 2), (2, 0, 2), (-1, 0, 7),
        (1, 0, 7), (-1, -1, 10), (1, -1, 10), (0, -2, 5)]
down = [(-b, a, p) for a, b, p in left]
right = [(a, -b, p) for a, b, p in left]
up = [(b, a, p) for a, b, p in left]
rates = [left, down, right, up]


def spread(x, y, d):
    global answer
    sand = board[x][y]
    board[x][y] = 0
    moved = 0
    for a, b, p in rates[d]:
        nx = x + a
        ny = y + b
        amount = sand * p // 100
        moved += amount
        if 0 <= nx < n and 0 <= ny < n:
            board[nx][ny] += amount
        else:
            answer += amount
    # 알파 처리
    ax = x + dx[d]
    ay = y + dy[d]
    if 0 <= ax < n and 0 <= ay < n:
        board[ax][ay] += sand - moved
    else:
        answer += sand - moved


answer = 0
x, y = n // 2, n // 2
d = 0
length = 1
done = False
while not done:
    for _ in range(length):
        x += dx[d]
        y += dy[d]
        spread(x, y, d)
        if x == 0 and y == 0:
            done = True
            break
    d = (d + 1) % 4
    if d % 2 == 0:
        length += 1
print(answer)
