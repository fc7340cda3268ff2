import sys


def put(y, x, value):
    global out
    if y < 0 or x < 0 or y >= n or x >= n:
        out += value
        return
    arr[y][x] += value


def calc(s):
    p1 = s // 100
    p2 = s * 2 // 100
    p5 = s * 5 // 100
    p7 = s * 7 // 100
    p10 = s // 10
    alpha = s - 2 * (p1 + p2 + p7 + p10) - p5
    return p1, p2, p5, p7, p10, alpha


def garo(y, x, k):  # k: 왼쪽 -1, 오른쪽 1
    p1, p2, p5, p7, p10, alpha = calc(arr[y][x])
    arr[y][x] = 0
    put(y - 1, x - k, p1)
    put(y + 1, x - k, p1)
    put(y - 1, x, p7)
    put(y + 1, x, p7)
    put(y - 2, x, p2)
    put(y + 2, x, p2)
    put(y - 1, x + k, p10)
    put(y + 1, x + k, p10)
    put(y, x + 2 * k, p5)
    put(y, x + k, alpha)


def sero(y, x, k):  # k: 위 -1, 아래 1
    p1, p2, p5, p7, p10, alpha = calc(arr[y][x])
    arr[y][x] = 0
    put(y - k, x - 1, p1)
    put(y - k, x + 1, p1)
    put(y, x - 1, p7)
    put(y, x + 1, p7)
    put(y, x - 2, p2)
    put(y, x + 2, p2)
    put(y + k, x - 1, p10)
    put(y + k, x + 1, p10)
    put(y + 2 * k, x, p5)
    put(y + k, x, alpha)


n = int(sys.stdin.readline())
arr = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
out = 0
cy = n // 2
cx = n // 2

for size in range(1, n, 2):
    for i in range(size):
        cx -= 1
        garo(cy, cx, -1)
    for i in range(size):
        cy += 1
        sero(cy, cx, 1)
    for i in range(size + 1):
        cx += 1
        garo(cy, cx, 1)
    for i in range(size + 1):
        cy -= 1
        sero(cy, cx, -1)

# 마지막 윗줄
for i in range(n - 1):
    cx -= 1
    garo(cy, cx, -1)

print(out)
