import sys


def rotate(m):
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = m[i][j]
    return res


def solution(n, grid):
    mask = [
        [0, 0, 2, 0, 0],
        [0, 10, 7, 1, 0],
        [5, 0, 0, 0, 0],
        [0, 10, 7, 1, 0],
        [0, 0, 2, 0, 0],
    ]
    masks = [mask]
    for _ in range(3):
        masks.append(rotate(masks[-1]))
    moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]

    # two extra cells on every side
    field = [[0] * (n + 4) for _ in range(n + 4)]
    for i in range(n):
        for j in range(n):
            field[i + 2][j + 2] = grid[i][j]

    visited = [[False] * (n + 4) for _ in range(n + 4)]
    y = x = n // 2 + 2
    visited[y][x] = True
    way = 0
    for _ in range(n * n - 1):
        y += moves[way][0]
        x += moves[way][1]
        visited[y][x] = True
        total = field[y][x]
        remain = total
        field[y][x] = 0
        for i in range(5):
            for j in range(5):
                dust = total * masks[way][i][j] // 100
                field[y + i - 2][x + j - 2] += dust
                remain -= dust
        field[y + moves[way][0]][x + moves[way][1]] += remain
        nxt = (way + 1) % 4
        if not visited[y + moves[nxt][0]][x + moves[nxt][1]]:
            way = nxt

    result = 0
    for i in range(n + 4):
        for j in range(n + 4):
            if not (2 <= i < n + 2 and 2 <= j < n + 2):
                result += field[i][j]
    return result


size = int(sys.stdin.readline())
data = [list(map(int, sys.stdin.readline().split())) for _ in range(size)]
print(solution(size, data))
