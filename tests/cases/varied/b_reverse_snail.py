import sys
from collections import deque
# sys.stdin = open('input.txt')
input = sys.stdin.readline

# 8방향: 서 남서 남 남동 동 북동 북 북서
dy = [0, 1, 1, 1, 0, -1, -1, -1]
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
# 회전량, 거리, 비율
info = [(1, 1, 10), (7, 1, 10), (2, 1, 7), (6, 1, 7), (2, 2, 2), (6, 2, 2), (3, 1, 1), (5, 1, 1), (0, 2, 5)]

def in_range(y, x):
    return 0 <= y < N and 0 <= x < N

def make_path():
    # (0,0)에서 안쪽으로 들어가면서 거꾸로 저장
    q = deque()
    seen = [[0] * N for _ in range(N)]
    y, x, d = 0, 0, 4
    while len(q) < N ** 2 - 1:
        seen[y][x] = 1
        ny, nx = y + dy[d], x + dx[d]
        if not in_range(ny, nx) or seen[ny][nx]:
            d = (d - 2) % 8
            continue
        q.appendleft((y, x, (d + 4) % 8))
        y, x = ny, nx
    return q

N = int(input())
field = [[*map(int, input().split())] for _ in range(N)]
path = make_path()
total = sum(sum(line) for line in field)

while path:
    y, x, d = path.popleft()
    now, field[y][x] = field[y][x], 0
    a = now
    for rot, dist, rate in info:
        nd = (d + rot) % 8
        ny, nx = y + dy[nd] * dist, x + dx[nd] * dist
        dust = int(now * rate / 100)
        a -= dust
        if not in_range(ny, nx): continue
        field[ny][nx] += dust
    if in_range(y + dy[d], x + dx[d]):
        field[y + dy[d]][x + dx[d]] += a

for line in field:
    total -= sum(line)
print(f'{total}')
