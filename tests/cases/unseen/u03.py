import sys


def put(y, x, val):
    global out
    if y < 0 or y >= N or x < 0 or x >= N:
        out += val
        return
    graph[y][x] += val


def blow(y, x, fy, fx):
    now = graph[y][x]
    sy, sx = fx, fy  # 옆 방향
    p1 = now // 100
    p2 = now * 2 // 100
    p5 = now * 5 // 100
    p7 = now * 7 // 100
    p10 = now * 10 // 100
    alpha = now - 2 * (p1 + p2 + p7 + p10) - p5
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
    graph[y][x] = 0


N = int(sys.stdin.readline())
graph = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
out = 0
cy = N // 2
cx = N // 2

for k in range(1, N, 2):
    for _ in range(k):  # 왼쪽
        cx -= 1
        blow(cy, cx, 0, -1)
    for _ in range(k):  # 아래
        cy += 1
        blow(cy, cx, 1, 0)
    for _ in range(k + 1):  # 오른쪽
        cx += 1
        blow(cy, cx, 0, 1)
    for _ in range(k + 1):  # 위
        cy -= 1
        blow(cy, cx, -1, 0)

# 마지막 줄
for _ in range(N - 1):
    cx -= 1
    blow(cy, cx, 0, -1)

print(out)
