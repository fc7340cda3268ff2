from collections import deque

N = int(input())
M = N + 4
# 바깥에 두 칸씩 패딩
graph = [[0] * M for _ in range(M)]
for i in range(N):
    row = list(map(int, input().split()))
    for j in range(N):
        graph[i + 2][j + 2] = row[j]

move = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}
percent = [1, 1, 7, 7, 2, 2, 10, 10, 5]
sand_x = {
    'L': [-1, 1, -1, 1, -2, 2, -1, 1, 0],
    'D': [-1, -1, 0, 0, 0, 0, 1, 1, 2],
    'R': [-1, 1, -1, 1, -2, 2, -1, 1, 0],
    'U': [1, 1, 0, 0, 0, 0, -1, -1, -2],
}
sand_y = {
    'L': [1, 1, 0, 0, 0, 0, -1, -1, -2],
    'D': [-1, 1, -1, 1, -2, 2, -1, 1, 0],
    'R': [-1, -1, 0, 0, 0, 0, 1, 1, 2],
    'U': [-1, 1, -1, 1, -2, 2, -1, 1, 0],
}

q = deque()
for k in range(1, N, 2):
    q.extend('L' * k)
    q.extend('D' * k)
    q.extend('R' * (k + 1))
    q.extend('U' * (k + 1))
q.extend('L' * (N - 1))

cx, cy = M // 2, M // 2
while q:
    cmd = q.popleft()
    mx, my = move[cmd]
    cx, cy = cx + mx, cy + my
    origin = graph[cx][cy]
    used = 0
    for idx in range(9):
        tx = cx + sand_x[cmd][idx]
        ty = cy + sand_y[cmd][idx]
        val = origin * percent[idx] // 100
        graph[tx][ty] += val
        used += val
    graph[cx + mx][cy + my] += origin - used
    graph[cx][cy] = 0

ans = 0
for i in range(M):
    for j in range(M):
        if i < 2 or i >= N + 2 or j < 2 or j >= N + 2:
            ans += graph[i][j]
print(ans)
