import sys


def inside(y, x):
    return 0 <= y < size and 0 <= x < size


def travel(count, dy, dx, shape):
    global cy, cx, outside
    for _ in range(count):
        cy += dy
        cx += dx
        if cx < 0:
            return
        moved = 0
        for oy, ox, rate in shape:
            ny = cy + oy
            nx = cx + ox
            if rate is None:
                grains = field[cy][cx] - moved
            else:
                grains = int(field[cy][cx] * rate)
                moved += grains
            if inside(ny, nx):
                field[ny][nx] += grains
            else:
                outside += grains
        field[cy][cx] = 0


size = int(sys.stdin.readline())
field = [list(map(int, sys.stdin.readline().split())) for _ in range(size)]

west = [
    (-2, 0, 0.02), (2, 0, 0.02),
    (-1, 0, 0.07), (1, 0, 0.07),
    (-1, 1, 0.01), (1, 1, 0.01),
    (-1, -1, 0.1), (1, -1, 0.1),
    (0, -2, 0.05), (0, -1, None),
]
east = [(y, -x, p) for y, x, p in west]
south = [(-x, y, p) for y, x, p in west]
north = [(x, y, p) for y, x, p in west]

cy = cx = size // 2
outside = 0

for k in range(1, size + 1):
    if k % 2 == 1:
        travel(k, 0, -1, west)
        if k < size:
            travel(k, 1, 0, south)
    else:
        travel(k, 0, 1, east)
        travel(k, -1, 0, north)

print(outside)
