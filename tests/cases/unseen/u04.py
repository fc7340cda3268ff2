from collections import defaultdict

MOVE = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}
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
    route = []
    for k in range(1, size, 2):
        route += ['L'] * k
        route += ['D'] * k
        route += ['R'] * (k + 1)
        route += ['U'] * (k + 1)
    route += ['L'] * (size - 1)
    return route


size = int(input())
desert = defaultdict(int)
for i in range(size):
    for j, v in enumerate(input().split()):
        desert[(i, j)] = int(v)

row, col = size // 2, size // 2
for way in make_route(size):
    row += MOVE[way][0]
    col += MOVE[way][1]
    morae = desert[(row, col)]
    if morae == 0:
        continue
    desert[(row, col)] = 0
    flown = []
    for k in range(9):
        piece = morae * PERCENT[k] // 100
        desert[(row + ROW[way][k], col + COL[way][k])] += piece
        flown.append(piece)
    front = (row + MOVE[way][0], col + MOVE[way][1])
    desert[front] += morae - sum(flown)

# 격자 밖 모래의 합
ans = 0
for (i, j), v in desert.items():
    if i < 0 or j < 0 or i >= size or j >= size:
        ans += v
print(ans)
