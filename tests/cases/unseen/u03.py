import sys

DY = (0, 1, 0, -1)
DX = (-1, 0, 1, 0)


def put(y, x, v):
    if y < 0 or y >= N or x < 0 or x >= N:
        return
    A[y][x] += v


def spread(y, x, d):
    fy, fx = DY[d], DX[d]  # 앞
    sy, sx = DY[(d + 1) % 4], DX[(d + 1) % 4]  # 옆
    s = A[y][x]
    p1 = s // 100
    p2 = s * 2 // 100
    p5 = s * 5 // 100
    p7 = s * 7 // 100
    p10 = s // 10
    alpha = s - 2 * (p1 + p2 + p7 + p10) - p5
    put(y - fy + sy, x - fx + sx, p1)
    put(y - fy - sy, x - fx - sx, p1)
    put(y + 2 * sy, x + 2 * sx, p2)
    put(y - 2 * sy, x - 2 * sx, p2)
    put(y + sy, x + sx, p7)
    put(y - sy, x - sx, p7)
    put(y + fy + sy, x + fx + sx, p10)
    put(y + fy - sy, x + fx - sx, p10)
    put(y + 2 * fy, x + 2 * fx, p5)
    put(y + fy, x + fx, alpha)
    A[y][x] = 0


N = int(sys.stdin.readline())
A = []
for _ in range(N):
    A.append(list(map(int, sys.stdin.readline().split())))
before = sum(map(sum, A))

visited = [[False] * N for _ in range(N)]
y, x = N // 2, N // 2
visited[y][x] = True
d = 0
for _ in range(N * N - 1):
    y += DY[d]
    x += DX[d]
    visited[y][x] = True
    spread(y, x, d)
    # 왼쪽 칸을 아직 안 갔으면 회전
    nd = (d + 1) % 4
    if not visited[y + DY[nd]][x + DX[nd]]:
        d = nd

after = sum(map(sum, A))
print(before - after)
