import sys

DIRS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def in_range(y, x):
    return 0 <= y < N and 0 <= x < N


def drop(y, x, amount):
    global out_sand
    if in_range(y, x):
        desert[y][x] += amount
    else:
        out_sand += amount


def spread(y, x, way):
    fy, fx = DIRS[way]
    sy, sx = DIRS[(way + 1) % 4]
    total = desert[y][x]
    p1 = total // 100
    p2 = total * 2 // 100
    p5 = total * 5 // 100
    p7 = total * 7 // 100
    p10 = total // 10
    alpha = total - 2 * (p1 + p2 + p7 + p10) - p5

    for k in (1, -1):  # 양 옆
        drop(y - fy + k * sy, x - fx + k * sx, p1)
        drop(y + k * sy, x + k * sx, p7)
        drop(y + 2 * k * sy, x + 2 * k * sx, p2)
        drop(y + fy + k * sy, x + fx + k * sx, p10)
    drop(y + 2 * fy, x + 2 * fx, p5)
    drop(y + fy, x + fx, alpha)
    desert[y][x] = 0


def tornado():
    y, x = N // 2, N // 2
    way = 0
    dist = 1
    while True:
        for _ in range(2):
            for _ in range(dist):
                y += DIRS[way][0]
                x += DIRS[way][1]
                spread(y, x, way)
                if y == 0 and x == 0:
                    return
            way = (way + 1) % 4
        dist += 1


N = int(sys.stdin.readline())
desert = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
out_sand = 0
tornado()
print(out_sand)
