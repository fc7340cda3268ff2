import sys

STEP = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}
RATE = [1, 1, 2, 2, 7, 7, 10, 10, 5]
left = [(-1, 1), (1, 1), (-2, 0), (2, 0), (-1, 0), (1, 0), (-1, -1), (1, -1), (0, -2)]
right = [(a, -b) for a, b in left]
down = [(-b, a) for a, b in left]
up = [(b, a) for a, b in left]
SHAPE = {'L': left, 'D': down, 'R': right, 'U': up}


def make_route(n):
    route = []
    for k in range(1, n, 2):
        route += ['L'] * k
        route += ['D'] * k
        route += ['R'] * (k + 1)
        route += ['U'] * (k + 1)
    route += ['L'] * (n - 1)
    return route


def drop(i, j, amount):
    global result
    if 1 <= i <= n and 1 <= j <= n:
        field[i][j] += amount
    else:
        result += amount


data = sys.stdin.read().split()
n = int(data[0])
field = [[0] * (n + 1) for _ in range(n + 1)]
pos = 1
for i in range(1, n + 1):
    for j in range(1, n + 1):
        field[i][j] = int(data[pos])
        pos += 1

result = 0
ci = cj = (n + 1) // 2
for way in make_route(n):
    di, dj = STEP[way]
    ci += di
    cj += dj
    sand = field[ci][cj]
    if sand == 0:
        continue
    field[ci][cj] = 0
    pieces = [sand * p // 100 for p in RATE]
    for (a, b), piece in zip(SHAPE[way], pieces):
        drop(ci + a, cj + b, piece)
    drop(ci + di, cj + dj, sand - sum(pieces))

print(result)
