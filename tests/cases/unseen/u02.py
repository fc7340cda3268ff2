N = int(input())
PAD = 2
size = N + 2 * PAD
arr = [[0] * size for _ in range(size)]
for i in range(N):
    row = list(map(int, input().split()))
    for j in range(N):
        arr[i + PAD][j + PAD] = row[j]


def blow(y, x, dy, dx):
    s = arr[y][x]
    arr[y][x] = 0
    sy, sx = dx, dy  # 옆 방향
    p1 = s // 100
    p2 = s * 2 // 100
    p5 = s * 5 // 100
    p7 = s * 7 // 100
    p10 = s // 10
    arr[y - dy + sy][x - dx + sx] += p1
    arr[y - dy - sy][x - dx - sx] += p1
    arr[y + 2 * sy][x + 2 * sx] += p2
    arr[y - 2 * sy][x - 2 * sx] += p2
    arr[y + sy][x + sx] += p7
    arr[y - sy][x - sx] += p7
    arr[y + dy + sy][x + dx + sx] += p10
    arr[y + dy - sy][x + dx - sx] += p10
    arr[y + 2 * dy][x + 2 * dx] += p5
    arr[y + dy][x + dx] += s - 2 * (p1 + p2 + p7 + p10) - p5


y = x = size // 2
for k in range(1, N, 2):
    for _ in range(k):
        x -= 1
        blow(y, x, 0, -1)
    for _ in range(k):
        y += 1
        blow(y, x, 1, 0)
    for _ in range(k + 1):
        x += 1
        blow(y, x, 0, 1)
    for _ in range(k + 1):
        y -= 1
        blow(y, x, -1, 0)
# 맨 윗줄
for _ in range(N - 1):
    x -= 1
    blow(y, x, 0, -1)

ans = 0
for i in range(size):
    for j in range(size):
        if i < PAD or j < PAD or i >= N + PAD or j >= N + PAD:
            ans += arr[i][j]
print(ans)
