def rotate(mat):
    # 반시계 90도
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = mat[i][j]
    return res


N = int(input())
arr = [[0] * (N + 4) for _ in range(N + 4)]
for i in range(N):
    row = list(map(int, input().split()))
    for j in range(N):
        arr[i + 2][j + 2] = row[j]

ratio = [
    [0, 0, 0.02, 0, 0],
    [0, 0.1, 0.07, 0.01, 0],
    [0.05, 0, 0, 0, 0],
    [0, 0.1, 0.07, 0.01, 0],
    [0, 0, 0.02, 0, 0],
]
ratios = [ratio]
for _ in range(3):
    ratios.append(rotate(ratios[-1]))

dr = (0, 1, 0, -1)
dc = (-1, 0, 1, 0)

steps = []
for k in range(1, N):
    steps.append(k)
    steps.append(k)
steps.append(N - 1)

r, c = N // 2 + 2, N // 2 + 2
for idx, step in enumerate(steps):
    d = idx % 4
    for _ in range(step):
        r += dr[d]
        c += dc[d]
        now = arr[r][c]
        alpha = now
        for i in range(5):
            for j in range(5):
                if ratios[d][i][j] == 0:
                    continue
                tmp = int(now * ratios[d][i][j])
                arr[r + i - 2][c + j - 2] += tmp
                alpha -= tmp
        arr[r + dr[d]][c + dc[d]] += alpha
        arr[r][c] = 0

# 테두리에 쌓인 모래
ans = 0
for i in range(N + 4):
    for j in range(N + 4):
        if i < 2 or i >= N + 2 or j < 2 or j >= N + 2:
            ans += arr[i][j]
print(ans)
