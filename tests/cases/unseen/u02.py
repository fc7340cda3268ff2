def rotate(mat):
    # 반시계 방향 90도 회전
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = mat[i][j]
    return res


N = int(input())
size = N + 4
arr = [[0] * size for _ in range(size)]
for i in range(N):
    row = list(map(int, input().split()))
    for j in range(N):
        arr[i + 2][j + 2] = row[j]

ratio = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]
move = [(0, -1), (1, 0), (0, 1), (-1, 0)]

steps = []
for k in range(1, N):
    steps.append(k)
    steps.append(k)
steps.append(N - 1)

r = size // 2
c = size // 2
for t in range(len(steps)):
    dr, dc = move[t % 4]
    for _ in range(steps[t]):
        r += dr
        c += dc
        cur = arr[r][c]
        rest = cur
        for i in range(5):
            for j in range(5):
                if ratio[i][j] > 0:
                    amount = cur * ratio[i][j] // 100
                    arr[r + i - 2][c + j - 2] += amount
                    rest -= amount
        arr[r + dr][c + dc] += rest
        arr[r][c] = 0
    ratio = rotate(ratio)

# 테두리에 쌓인 모래 합
out = 0
for i in range(size):
    for j in range(size):
        if i < 2 or i >= N + 2 or j < 2 or j >= N + 2:
            out += arr[i][j]
print(out)
