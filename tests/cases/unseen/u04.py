from collections import deque
import sys

PAD = 2
DIRS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
# (앞으로, 옆으로, 비율)
WIND = [(-1, 1, 1), (-1, -1, 1),
        (0, 1, 7), (0, -1, 7),
        (0, 2, 2), (0, -2, 2),
        (1, 1, 10), (1, -1, 10),
        (2, 0, 5)]


def make_route(n):
    route = deque()
    d = 0
    for dist in range(1, n):
        repeat = 3 if dist == n - 1 else 2
        for _ in range(repeat):
            route.extend([d] * dist)
            d = (d + 1) % 4
    return route


def solution(n, maps):
    size = n + PAD * 2
    field = [[0] * size for _ in range(size)]
    for i in range(n):
        for j in range(n):
            field[i + PAD][j + PAD] = maps[i][j]

    q = make_route(n)
    row = col = size // 2
    while q:
        d = q.popleft()
        fr, fc = DIRS[d]
        sr, sc = DIRS[(d + 1) % 4]
        row += fr
        col += fc
        now = field[row][col]
        moved = 0
        for front, side, per in WIND:
            part = now * per // 100
            nr = row + fr * front + sr * side
            nc = col + fc * front + sc * side
            field[nr][nc] += part
            moved += part
        field[row + fr][col + fc] += now - moved
        field[row][col] = 0

    # 테두리에 쌓인 모래
    total = sum(map(sum, field))
    inside = 0
    for i in range(PAD, n + PAD):
        inside += sum(field[i][PAD:n + PAD])
    return total - inside


if __name__ == "__main__":
    n = int(sys.stdin.readline())
    maps = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(solution(n, maps))
