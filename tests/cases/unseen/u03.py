import sys

DIR = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def in_range(y, x):
    return 0 <= y < N and 0 <= x < N


def add(y, x, amount):
    if in_range(y, x):
        desert[y][x] += amount


def spread(y, x, d):
    fy, fx = DIR[d]
    ly, lx = DIR[(d + 1) % 4]
    ry, rx = DIR[(d + 3) % 4]
    cur = desert[y][x]
    one = cur // 100
    two = cur * 2 // 100
    five = cur * 5 // 100
    seven = cur * 7 // 100
    ten = cur * 10 // 100
    add(y + 2 * fy, x + 2 * fx, five)
    add(y + fy + ly, x + fx + lx, ten)
    add(y + fy + ry, x + fx + rx, ten)
    add(y + ly, x + lx, seven)
    add(y + ry, x + rx, seven)
    add(y + 2 * ly, x + 2 * lx, two)
    add(y + 2 * ry, x + 2 * rx, two)
    add(y - fy + ly, x - fx + lx, one)
    add(y - fy + ry, x - fx + rx, one)
    rest = cur - five - 2 * (one + two + seven + ten)
    add(y + fy, x + fx, rest)
    desert[y][x] = 0


def tornado():
    visited = [[False] * N for _ in range(N)]
    y, x = N // 2, N // 2
    visited[y][x] = True
    d = 0
    while y != 0 or x != 0:
        y += DIR[d][0]
        x += DIR[d][1]
        visited[y][x] = True
        spread(y, x, d)
        # 왼쪽 칸을 아직 안 갔으면 회전
        nd = (d + 1) % 4
        if not visited[y + DIR[nd][0]][x + DIR[nd][1]]:
            d = nd


N = int(sys.stdin.readline())
desert = []
for _ in range(N):
    desert.append(list(map(int, sys.stdin.readline().split())))

before = sum(map(sum, desert))
tornado()
after = sum(map(sum, desert))
print(before - after)
