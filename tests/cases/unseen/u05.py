from collections import defaultdict
import sys
input = sys.stdin.readline

N = int(input())
sand = defaultdict(int)
for r in range(N):
    line = list(map(int, input().split()))
    for c in range(N):
        sand[(r, c)] = line[c]

west = [(-2, 0, 2), (2, 0, 2), (0, -2, 5),
        (-1, -1, 10), (1, -1, 10),
        (-1, 0, 7), (1, 0, 7),
        (-1, 1, 1), (1, 1, 1)]
south = [(-b, a, p) for a, b, p in west]
east = [(a, -b, p) for a, b, p in west]
north = [(b, a, p) for a, b, p in west]
shapes = [west, south, east, north]
moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def get_dir(r, c):
    # 대각선 기준으로 다음 방향 결정
    if r + c <= N - 1 and r <= c:
        return 0
    if r + c < N - 1:
        return 1
    if r > c:
        return 2
    return 3


def scatter(r, c, d):
    now = sand[(r, c)]
    alpha = now
    for a, b, p in shapes[d]:
        fly = now * p // 100
        sand[(r + a, c + b)] += fly
        alpha -= fly
    front = (r + moves[d][0], c + moves[d][1])
    sand[front] += alpha
    sand[(r, c)] = 0


def count_outside():
    result = 0
    for (r, c), v in sand.items():
        if r < 0 or r >= N:
            result += v
        elif c < 0 or c >= N:
            result += v
    return result


cr, cc = N // 2, N // 2
for _ in range(N * N - 1):
    d = get_dir(cr, cc)
    cr += moves[d][0]
    cc += moves[d][1]
    scatter(cr, cc, d)

print(count_outside())
