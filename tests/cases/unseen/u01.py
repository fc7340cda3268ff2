import sys
input = sys.stdin.readline

n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

# left, down, right, up
dr = [0, 1, 0, -1]
dc = [-1, 0, 1, 0]

to_left = [(0, -2, 5), (-1, -1, 10), (1, -1, 10),
           (-1, 0, 7), (1, 0, 7), (-2, 0, 2), (2, 0, 2),
           (-1, 1, 1), (1, 1, 1)]
to_down = [(-b, a, p) for a, b, p in to_left]
to_right = [(a, -b, p) for a, b, p in to_left]
to_up = [(b, a, p) for a, b, p in to_left]
winds = [to_left, to_down, to_right, to_up]


def blow(r, c, d):
    lost = 0
    sand = desert[r][c]
    desert[r][c] = 0
    used = 0
    for a, b, p in winds[d]:
        nr, nc = r + a, c + b
        part = sand * p // 100
        used += part
        if 0 <= nr < n and 0 <= nc < n:
            desert[nr][nc] += part
        else:
            lost += part
    nr, nc = r + dr[d], c + dc[d]
    if 0 <= nr < n and 0 <= nc < n:
        desert[nr][nc] += sand - used
    else:
        lost += sand - used
    return lost


route = []
for k in range(1, n):
    if k % 2 == 1:
        route += [0] * k + [1] * k
    else:
        route += [2] * k + [3] * k
route += [0] * (n - 1)

r = c = n // 2
answer = 0
for d in route:
    r += dr[d]
    c += dc[d]
    answer += blow(r, c, d)
print(answer)
