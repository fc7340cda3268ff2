def rotate(m):
    # 반시계 방향 90도
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = m[i][j]
    return res


N = int(input())
board = [[0] * (N + 4) for _ in range(N + 4)]  # 테두리 2칸
for i in range(N):
    row = list(map(int, input().split()))
    for j in range(N):
        board[i + 2][j + 2] = row[j]

ratio = [
    [0, 0, 0.02, 0, 0],
    [0, 0.1, 0.07, 0.01, 0],
    [0.05, 0, 0, 0, 0],
    [0, 0.1, 0.07, 0.01, 0],
    [0, 0, 0.02, 0, 0],
]
masks = [ratio]
for _ in range(3):
    masks.append(rotate(masks[-1]))

move = [(0, -1), (1, 0), (0, 1), (-1, 0)]

counts = []
for k in range(1, N):
    counts.append(k)
    counts.append(k)
counts.append(N - 1)

r = N // 2 + 2
c = N // 2 + 2
for turn, cnt in enumerate(counts):
    dr, dc = move[turn % 4]
    mask = masks[turn % 4]
    for _ in range(cnt):
        r += dr
        c += dc
        cur = board[r][c]
        remain = cur
        for i in range(5):
            for j in range(5):
                if mask[i][j] == 0:
                    continue
                s = int(cur * mask[i][j])
                board[r + i - 2][c + j - 2] += s
                remain -= s
        board[r + dr][c + dc] += remain
        board[r][c] = 0

result = 0
for i in range(N + 4):
    for j in range(N + 4):
        if i < 2 or i >= N + 2 or j < 2 or j >= N + 2:
            result += board[i][j]
print(result)
