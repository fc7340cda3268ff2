import sys
import math
input = sys.stdin.readline

# (앞으로, 옆으로): 퍼센트
RATE = {
    (2, 0): 5,
    (1, 1): 10, (1, -1): 10,
    (0, 1): 7, (0, -1): 7,
    (0, 2): 2, (0, -2): 2,
    (-1, 1): 1, (-1, -1): 1,
}


def drop(i, j, v):
    if (i, j) in field:
        field[(i, j)] += v
        return 0
    return v


def scatter(i, j, di, dj):
    out = 0
    origin = field[(i, j)]
    remain = origin
    for (front, side), rate in RATE.items():
        ni = i + front * di + side * dj
        nj = j + front * dj + side * di
        v = math.floor(origin * rate / 100)
        remain -= v
        out += drop(ni, nj, v)
    out += drop(i + di, j + dj, remain)
    field[(i, j)] = 0
    return out


N = int(input())
field = {}
for i in range(N):
    for j, v in enumerate(map(int, input().split())):
        field[(i, j)] = v

ci = cj = N // 2
di, dj = 0, -1
cnt = 0
turn = 0
limit = 1
lost = 0
for _ in range(N * N - 1):
    ci += di
    cj += dj
    lost += scatter(ci, cj, di, dj)
    cnt += 1
    if cnt == limit:
        cnt = 0
        di, dj = -dj, di
        turn += 1
        if turn == 2:
            turn = 0
            limit += 1

print(lost)
