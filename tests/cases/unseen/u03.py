import sys


def in_range(y, x):
    return 0 <= y < N and 0 <= x < N


def drop(y, x, amount):
    if in_range(y, x):
        graph[y][x] += amount
        return 0
    return amount


def spread(y, x, fy, fx):
    # f: 앞, s: 옆
    sy, sx = fx, fy
    total = graph[y][x]
    five = total * 5 // 100
    ten = total * 10 // 100
    seven = total * 7 // 100
    two = total * 2 // 100
    one = total // 100
    out = drop(y + 2 * fy, x + 2 * fx, five)
    for k in (1, -1):
        out += drop(y + fy + k * sy, x + fx + k * sx, ten)
        out += drop(y + k * sy, x + k * sx, seven)
        out += drop(y + 2 * k * sy, x + 2 * k * sx, two)
        out += drop(y - fy + k * sy, x - fx + k * sx, one)
    rest = total - five - 2 * (ten + seven + two + one)
    out += drop(y + fy, x + fx, rest)
    graph[y][x] = 0
    return out


def solve():
    y, x = N // 2, N // 2
    fy, fx = 0, -1
    limit = 1
    moved = 0
    turns = 0
    result = 0
    while (y, x) != (0, 0):
        y, x = y + fy, x + fx
        result += spread(y, x, fy, fx)
        moved += 1
        if moved == limit:
            moved = 0
            fy, fx = -fx, fy
            turns += 1
            if turns == 2:
                turns = 0
                limit += 1
    return result


N = int(sys.stdin.readline())
graph = []
for _ in range(N):
    graph.append(list(map(int, sys.stdin.readline().split())))
print(solve())
