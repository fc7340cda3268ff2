import sys
input = sys.stdin.readline

n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

# left, down, right, up
dr = [0, 1, 0, -1]
dc = [-1, 0, 1, 0]

spread = [
    [(0, -2, 5), (-1, -1, 10), (1, -1, 10), (-1, 0, 7), (1, 0, 7),
     (-2, 0, 2), (2, 0, 2), (-1, 1, 1), (1, 1, 1)],
    [(2, 0, 5), (1, -1, 10), (1, 1, 10), (0, -1, 7), (0, 1, 7),
     (0, -2, 2), (0, 2, 2), (-1, -1, 1), (-1, 1, 1)],
    [(0, 2, 5), (-1, 1, 10), (1, 1, 10), (-1, 0, 7), (1, 0, 7),
     (-2, 0, 2), (2, 0, 2), (-1, -1, 1), (1, -1, 1)],
    [(-2, 0, 5), (-1, -1, 10), (-1, 1, 10), (0, -1, 7), (0, 1, 7),
     (0, -2, 2), (0, 2, 2), (1, -1, 1), (1, 1, 1)],
]


def blow(r, c, d):
    lost = 0
    sand = desert[r][c]
    moved = 0
    for a, b, p in spread[d]:
        nr, nc = r + a, c + b
        part = sand * p // 100
        moved += part
        if 0 <= nr < n and 0 <= nc < n:
            desert[nr][nc] += part
        else:
            lost += part

    ar, ac = r + dr[d], c + dc[d]
    if 0 <= ar < n and 0 <= ac < n:
        desert[ar][ac] += sand - moved
    else:
        lost += sand - moved
    desert[r][c] = 0
    return lost


r = c = n // 2
d = 0
length = 1
answer = 0
while (r, c) != (0, 0):
    for _ in range(length):
        r += dr[d]
        c += dc[d]
        answer += blow(r, c, d)
        if r == 0 and c == 0:
            break
    if d == 1 or d == 3:
        length += 1
    d = (d + 1) % 4

print(answer)
