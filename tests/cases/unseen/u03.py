import sys

LEFT, DOWN, RIGHT, UP = 0, 1, 2, 3
STEP = {LEFT: (0, -1), DOWN: (1, 0), RIGHT: (0, 1), UP: (-1, 0)}
PERCENT = [1, 1, 2, 2, 7, 7, 10, 10, 5]
SPOTS = {
    LEFT: [(-1, 1), (1, 1), (-2, 0), (2, 0), (-1, 0), (1, 0), (-1, -1), (1, -1), (0, -2)],
    DOWN: [(-1, -1), (-1, 1), (0, -2), (0, 2), (0, -1), (0, 1), (1, -1), (1, 1), (2, 0)],
    RIGHT: [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 0), (1, 0), (-1, 1), (1, 1), (0, 2)],
    UP: [(1, -1), (1, 1), (0, -2), (0, 2), (0, -1), (0, 1), (-1, -1), (-1, 1), (-2, 0)],
}


def make_route(size):
    route = []
    for k in range(1, size):
        if k % 2 == 1:
            route += [LEFT] * k
            route += [DOWN] * k
        else:
            route += [RIGHT] * k
            route += [UP] * k
    route += [LEFT] * (size - 1)
    return route


def scatter(grid, size, row, col, heading):
    here = grid[row][col]
    fell = 0
    gone = 0
    for idx in range(9):
        tr = row + SPOTS[heading][idx][0]
        tc = col + SPOTS[heading][idx][1]
        share = here * PERCENT[idx] // 100
        gone += share
        if tr < 0 or tr >= size or tc < 0 or tc >= size:
            fell += share
            continue
        grid[tr][tc] += share
    tr = row + STEP[heading][0]
    tc = col + STEP[heading][1]
    if tr < 0 or tr >= size or tc < 0 or tc >= size:
        fell += here - gone
    else:
        grid[tr][tc] += here - gone
    grid[row][col] = 0
    return fell


def main():
    size = int(sys.stdin.readline())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(size)]
    row = col = size // 2
    result = 0
    for heading in make_route(size):
        row += STEP[heading][0]
        col += STEP[heading][1]
        result += scatter(grid, size, row, col, heading)
    print(result)


main()
