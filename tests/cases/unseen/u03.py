import sys

DY = (0, 1, 0, -1)
DX = (-1, 0, 1, 0)
# (앞으로, 옆으로, 비율)
SPREAD = [
    (2, 0, 0.05),
    (1, 1, 0.1), (1, -1, 0.1),
    (0, 1, 0.07), (0, -1, 0.07),
    (0, 2, 0.02), (0, -2, 0.02),
    (-1, 1, 0.01), (-1, -1, 0.01),
]


def in_range(y, x):
    return 0 <= y < N and 0 <= x < N


def scatter(y, x, d):
    side = (d + 1) % 4
    origin = A[y][x]
    used = 0
    for f, s, rate in SPREAD:
        ny = y + DY[d] * f + DY[side] * s
        nx = x + DX[d] * f + DX[side] * s
        val = int(origin * rate)
        used += val
        if in_range(ny, nx):
            A[ny][nx] += val
    ny = y + DY[d]
    nx = x + DX[d]
    if in_range(ny, nx):
        A[ny][nx] += origin - used
    A[y][x] = 0


def tornado():
    visited = [[False] * N for _ in range(N)]
    y, x = N // 2, N // 2
    visited[y][x] = True
    d = 3
    while y != 0 or x != 0:
        nd = (d + 1) % 4
        # 왼쪽이 비어 있으면 꺾는다
        if not visited[y + DY[nd]][x + DX[nd]]:
            d = nd
        y += DY[d]
        x += DX[d]
        visited[y][x] = True
        scatter(y, x, d)


N = int(sys.stdin.readline())
A = []
for _ in range(N):
    A.append(list(map(int, sys.stdin.readline().split())))

before = sum(map(sum, A))
tornado()
after = sum(map(sum, A))
print(before - after)
