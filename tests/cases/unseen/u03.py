import sys
from collections import deque

RATE = [0.05, 0.1, 0.1, 0.07, 0.07, 0.02, 0.02, 0.01, 0.01]
WIND = {
    'L': [(0, -2), (-1, -1), (1, -1), (-1, 0), (1, 0), (-2, 0), (2, 0), (-1, 1), (1, 1)],
    'D': [(2, 0), (1, -1), (1, 1), (0, -1), (0, 1), (0, -2), (0, 2), (-1, -1), (-1, 1)],
    'R': [(0, 2), (-1, 1), (1, 1), (-1, 0), (1, 0), (-2, 0), (2, 0), (-1, -1), (1, -1)],
    'U': [(-2, 0), (-1, -1), (-1, 1), (0, -1), (0, 1), (0, -2), (0, 2), (1, -1), (1, 1)],
}
STEP = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}


def make_route(n):
    order = deque('LDRU')
    route = []
    length = 1
    while len(route) < n * n - 1:
        for _ in range(2):
            route.extend([order[0]] * length)
            order.rotate(-1)
        length += 1
    return route[:n * n - 1]


def spread(graph, n, x, y, way):
    sand = graph[x][y]
    moved = 0
    for (a, b), rate in zip(WIND[way], RATE):
        nx, ny = x + a, y + b
        part = int(sand * rate)
        moved += part
        if 0 <= nx < n and 0 <= ny < n:
            graph[nx][ny] += part
    nx, ny = x + STEP[way][0], y + STEP[way][1]
    if 0 <= nx < n and 0 <= ny < n:
        graph[nx][ny] += sand - moved
    graph[x][y] = 0


def main():
    n = int(sys.stdin.readline())
    graph = []
    for _ in range(n):
        graph.append(list(map(int, sys.stdin.readline().split())))
    before = sum(map(sum, graph))
    x, y = n // 2, n // 2
    for way in make_route(n):
        x += STEP[way][0]
        y += STEP[way][1]
        spread(graph, n, x, y, way)
    after = sum(map(sum, graph))
    # 처음 모래 - 남은 모래
    print(before - after)


if __name__ == '__main__':
    main()
