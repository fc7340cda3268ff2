from collections import deque

N = int(input())
desert = [list(map(int, input().split())) for _ in range(N)]

DIR = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}
RATE = [1, 1, 7, 7, 2, 2, 10, 10, 5]
ROW = {
    'L': [-1, 1, -1, 1, -2, 2, -1, 1, 0],
    'D': [-1, -1, 0, 0, 0, 0, 1, 1, 2],
    'R': [-1, 1, -1, 1, -2, 2, -1, 1, 0],
    'U': [1, 1, 0, 0, 0, 0, -1, -1, -2],
}
COL = {
    'L': [1, 1, 0, 0, 0, 0, -1, -1, -2],
    'D': [-1, 1, -1, 1, -2, 2, -1, 1, 0],
    'R': [-1, -1, 0, 0, 0, 0, 1, 1, 2],
    'U': [-1, 1, -1, 1, -2, 2, -1, 1, 0],
}


def in_range(r, c):
    return 0 <= r < N and 0 <= c < N


def make_route():
    route = deque()
    for size in range(1, N):
        if size % 2 == 1:
            route.extend('L' * size)
            route.extend('D' * size)
        else:
            route.extend('R' * size)
            route.extend('U' * size)
    route.extend('L' * (N - 1))
    return route


before = sum(map(sum, desert))
q = make_route()
cr, cc = N // 2, N // 2
while q:
    head = q.popleft()
    cr, cc = cr + DIR[head][0], cc + DIR[head][1]
    origin = desert[cr][cc]
    alpha = origin
    for k in range(9):
        nr = cr + ROW[head][k]
        nc = cc + COL[head][k]
        fly = origin * RATE[k] // 100
        alpha -= fly
        if in_range(nr, nc):
            desert[nr][nc] += fly
    nr, nc = cr + DIR[head][0], cc + DIR[head][1]
    if in_range(nr, nc):
        desert[nr][nc] += alpha
    desert[cr][cc] = 0

after = sum(map(sum, desert))
print(before - after)
