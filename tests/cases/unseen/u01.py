import sys
input = sys.stdin.readline

n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

# left, down, right, up
dr = [0, 1, 0, -1]
dc = [-1, 0, 1, 0]

to_left = [(-1, 1, 1), (1, 1, 1), (-1, 0, 7), (1, 0, 7), (-2, 0, 2),
           (2, 0, 2), (-1, -1, 10), (1, -1, 10), (0, -2, 5)]
to_down = [(-1, -1, 1), (-1, 1, 1), (0, -1, 7), (0, 1, 7), (0, -2, 2),
           (0, 2, 2), (1, -1, 10), (1, 1, 10), (2, 0, 5)]
to_right = [(-1, -1, 1), (1, -1, 1), (-1, 0, 7), (1, 0, 7), (-2, 0, 2),
            (2, 0, 2), (-1, 1, 10), (1, 1, 10), (0, 2, 5)]
to_up = [(1, -1, 1), (1, 1, 1), (0, -1, 7), (0, 1, 7), (0, -2, 2),
         (0, 2, 2), (-1, -1, 10), (-1, 1, 10), (-2, 0, 5)]
winds = [to_left, to_down, to_right, to_up]

lost = 0


def blow(r, c, d):
    global lost
    amount = desert[r][c]
    desert[r][c] = 0
    used = 0
    for a, b, pct in winds[d]:
        nr, nc = r + a, c + b
        part = amount * pct // 100
        used += part
        if 0 <= nr < n and 0 <= nc < n:
            desert[nr][nc] += part
        else:
            lost += part
    ar, ac = r + dr[d], c + dc[d]
    if 0 <= ar < n and 0 <= ac < n:
        desert[ar][ac] += amount - used
    else:
        lost += amount - used


r = c = n // 2
d = 0
length = 1
done = False
while not done:
    for _ in range(length):
        r += dr[d]
        c += dc[d]
        blow(r, c, d)
        if r == 0 and c == 0:
            done = True
            break
    d = (d + 1) % 4
    if d == 0 or d == 2:
        length += 1

print(lost)
