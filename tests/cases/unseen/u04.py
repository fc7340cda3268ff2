import sys

STEP = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}
PERCENT = [1, 1, 2, 2, 7, 7, 10, 10, 5]
ROW = {
    'L': [-1, 1, -2, 2, -1, 1, -1, 1, 0],
    'D': [-1, -1, 0, 0, 0, 0, 1, 1, 2],
    'R': [-1, 1, -2, 2, -1, 1, -1, 1, 0],
    'U': [1, 1, 0, 0, 0, 0, -1, -1, -2],
}
COL = {
    'L': [1, 1, 0, 0, 0, 0, -1, -1, -2],
    'D': [-1, 1, -2, 2, -1, 1, -1, 1, 0],
    'R': [-1, -1, 0, 0, 0, 0, 1, 1, 2],
    'U': [-1, 1, -2, 2, -1, 1, -1, 1, 0],
}


def make_route(size):
    # 한 바퀴씩 경로를 미리 만든다
    route = []
    for k in range(1, size, 2):
        route += ['L'] * k
        route += ['D'] * k
        route += ['R'] * (k + 1)
        route += ['U'] * (k + 1)
    route += ['L'] * (size - 1)
    return route


def solution(size, grid):
    out = 0
    row = col = size // 2
    for way in make_route(size):
        row += STEP[way][0]
        col += STEP[way][1]
        dust = grid[row * size + col]
        if dust == 0:
            continue
        grid[row * size + col] = 0
        targets = []
        for i in range(9):
            share = dust * PERCENT[i] // 100
            targets.append((row + ROW[way][i], col + COL[way][i], share))
        rest = dust - sum(t[2] for t in targets)
        targets.append((row + STEP[way][0], col + STEP[way][1], rest))
        for nr, nc, value in targets:
            if 0 <= nr < size and 0 <= nc < size:
                grid[nr * size + nc] += value
            else:
                out += value
    return out


if __name__ == '__main__':
    data = list(map(int, sys.stdin.read().split()))
    print(solution(data[0], data[1:]))
