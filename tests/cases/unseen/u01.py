import sys
input = sys.stdin.readline

n = int(input())
beach = [list(map(int, input().split())) for _ in range(n)]

# left, down, right, up
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]

west = [(-1, 1, 0.01), (1, 1, 0.01), (-1, 0, 0.07), (1, 0, 0.07), (-2, 0, 0.02),
        (2, 0, 0.02), (-1, -1, 0.1), (1, -1, 0.1), (0, -2, 0.05), (0, -1, 0)]
south = [(-b, a, p) for a, b, p in west]
east = [(a, -b, p) for a, b, p in west]
north = [(b, a, p) for a, b, p in west]
winds = [west, south, east, north]


def blow(x, y, d):
    global lost
    used = 0
    for a, b, p in winds[d]:
        nx = x + a
        ny = y + b
        if p == 0:
            part = beach[x][y] - used
        else:
            part = int(beach[x][y] * p)
        used += part
        if 0 <= nx < n and 0 <= ny < n:
            beach[nx][ny] += part
        else:
            lost += part
    beach[x][y] = 0


lost = 0
x, y = n // 2, n // 2
length = 0
for turn in range(2 * n - 1):
    d = turn % 4
    if d == 0 or d == 2:
        length += 1
    for _ in range(length):
        x += dx[d]
        y += dy[d]
        if y < 0:
            break
        blow(x, y, d)

print(lost)
