from collections import deque

DIR = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}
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


def make_route(n):
    route = deque()
    for size in range(1, n):
        if size % 2 == 1:
            route.extend('L' * size)
            route.extend('D' * size)
        else:
            route.extend('R' * size)
            route.extend('U' * size)
    route.extend('L' * (n - 1))
    return route


def solution(n, maps):
    # 바깥에 2칸씩 패딩
    pad = [[0] * (n + 4) for _ in range(n + 4)]
    for i in range(n):
        for j in range(n):
            pad[i + 2][j + 2] = maps[i][j]
    q = make_route(n)
    row = col = n // 2 + 2
    while q:
        way = q.popleft()
        row += DIR[way][0]
        col += DIR[way][1]
        origin = pad[row][col]
        used = 0
        for k in range(9):
            dust = origin * PERCENT[k] // 100
            pad[row + ROW[way][k]][col + COL[way][k]] += dust
            used += dust
        pad[row + DIR[way][0]][col + DIR[way][1]] += origin - used
        pad[row][col] = 0
    ans = 0
    for i in range(n + 4):
        for j in range(n + 4):
            if i < 2 or i >= n + 2 or j < 2 or j >= n + 2:
                ans += pad[i][j]
    return ans


if __name__ == '__main__':
    n = int(input())
    maps = [list(map(int, input().split())) for _ in range(n)]
    print(solution(n, maps))
