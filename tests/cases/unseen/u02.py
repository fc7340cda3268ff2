def turn(m):
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = m[i][j]
    return res


N = int(input())
A = []
for _ in range(N):
    A.append(list(map(int, input().split())))

mask = [[0, 0, 0.02, 0, 0],
        [0, 0.1, 0.07, 0.01, 0],
        [0.05, 0, 0, 0, 0],
        [0, 0.1, 0.07, 0.01, 0],
        [0, 0, 0.02, 0, 0]]
masks = [mask]
for _ in range(3):
    masks.append(turn(masks[-1]))

move = [(0, -1), (1, 0), (0, 1), (-1, 0)]
visited = [[False] * N for _ in range(N)]
x, y = N // 2, N // 2
visited[x][y] = True
d = 0
out = 0

while not (x == 0 and y == 0):
    x += move[d][0]
    y += move[d][1]
    visited[x][y] = True
    remain = A[x][y]
    for i in range(5):
        for j in range(5):
            if masks[d][i][j] == 0:
                continue
            s = int(A[x][y] * masks[d][i][j])
            nx = x + i - 2
            ny = y + j - 2
            remain -= s
            if nx < 0 or ny < 0 or nx >= N or ny >= N:
                out += s
            else:
                A[nx][ny] += s
    ax = x + move[d][0]
    ay = y + move[d][1]
    if ax < 0 or ay < 0 or ax >= N or ay >= N:
        out += remain
    else:
        A[ax][ay] += remain
    A[x][y] = 0
    nd = (d + 1) % 4
    if not visited[x + move[nd][0]][y + move[nd][1]]:
        d = nd

print(out)
