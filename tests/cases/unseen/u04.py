# pad the board by 2, then add up the border at the end
n = int(input())
board = [[0] * (n + 4) for _ in range(n + 4)]
for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n):
        board[i + 2][j + 2] = row[j]


def horizontal(i, j, s):
    v = board[i][j]
    board[i][j] = 0
    left = v
    for di, dj, per in ((0, 2, 5), (1, 1, 10), (-1, 1, 10), (1, 0, 7), (-1, 0, 7),
                        (2, 0, 2), (-2, 0, 2), (1, -1, 1), (-1, -1, 1)):
        t = v * per // 100
        board[i + di][j + dj * s] += t
        left -= t
    board[i][j + s] += left


def vertical(i, j, s):
    v = board[i][j]
    board[i][j] = 0
    left = v
    for di, dj, per in ((2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7),
                        (0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)):
        t = v * per // 100
        board[i + di * s][j + dj] += t
        left -= t
    board[i + s][j] += left


ci = cj = n // 2 + 2
sign = -1
for dist in range(1, n + 1):
    for _ in range(min(dist, n - 1)):
        cj += sign
        horizontal(ci, cj, sign)
    if dist == n:
        break
    for _ in range(dist):
        ci -= sign
        vertical(ci, cj, -sign)
    sign = -sign

result = 0
for i in range(n + 4):
    for j in range(n + 4):
        if i < 2 or i >= n + 2 or j < 2 or j >= n + 2:
            result += board[i][j]
print(result)
