import sys
import math

N = int(sys.stdin.readline().rstrip())
A = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]

before = 0
for row in A:
    before += sum(row)

rate = {(-1, 1): 1, (1, 1): 1,
        (-1, 0): 7, (1, 0): 7,
        (-2, 0): 2, (2, 0): 2,
        (-1, -1): 10, (1, -1): 10,
        (0, -2): 5}

def turn(a, b, d):
    # 반시계로 d번 회전
    for _ in range(d):
        a, b = -b, a
    return a, b

def make_path():
    path = []
    x = y = N // 2
    d = 0
    length = 1
    while True:
        for _ in range(2):
            for _ in range(length):
                a, b = turn(0, -1, d)
                x, y = x + a, y + b
                path.append([x, y, d])
                if x == 0 and y == 0:
                    return path
            d = (d + 1) % 4
        length += 1

for x, y, d in make_path():
    origin = A[x][y]
    for key, value in rate.items():
        a, b = turn(key[0], key[1], d)
        dust = math.floor(origin * value / 100)
        A[x][y] -= dust
        if x + a < 0 or x + a >= N or y + b < 0 or y + b >= N:
            continue
        A[x + a][y + b] += dust
    a, b = turn(0, -1, d)
    if 0 <= x + a < N and 0 <= y + b < N:
        A[x + a][y + b] += A[x][y]
    A[x][y] = 0

after = sum(map(sum, A))
# 처음 모래 - 남은 모래
print(before - after)
