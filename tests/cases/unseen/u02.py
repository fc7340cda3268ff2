def rotate(m):
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = m[i][j]
    return res


N = int(input())
A = [[0] * (N + 4) for _ in range(N + 4)]
before = 0
for i in range(N):
    row = list(map(int, input().split()))
    before += sum(row)
    for j in range(N):
        A[i + 2][j + 2] = row[j]

ratio = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]
masks = []
for _ in range(4):
    masks.append(ratio)
    ratio = rotate(ratio)

dr = [0, 1, 0, -1]
dc = [-1, 0, 1, 0]
visited = [[False] * (N + 4) for _ in range(N + 4)]
r = c = N // 2 + 2
visited[r][c] = True
d = 3

while not (r == 2 and c == 2):
    # 꺾을 수 있으면 꺾는다
    nd = (d + 1) % 4
    if not visited[r + dr[nd]][c + dc[nd]]:
        d = nd
    r += dr[d]
    c += dc[d]
    visited[r][c] = True
    cur = A[r][c]
    alpha = cur
    for i in range(5):
        for j in range(5):
            t = cur * masks[d][i][j] // 100
            A[r + i - 2][c + j - 2] += t
            alpha -= t
    A[r + dr[d]][c + dc[d]] += alpha
    A[r][c] = 0

after = 0
for i in range(2, N + 2):
    for j in range(2, N + 2):
        after += A[i][j]
print(before - after)
