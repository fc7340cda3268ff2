import sys

N = int(sys.stdin.readline())
desert = [[int(v) for v in sys.stdin.readline().split()] for _ in range(N)]

di = (0, 1, 0, -1)
dj = (-1, 0, 1, 0)
# (cells forward, cells to the side, ratio)
rule = [
    (-1, 1, 0.01), (-1, -1, 0.01),
    (0, 1, 0.07), (0, -1, 0.07),
    (0, 2, 0.02), (0, -2, 0.02),
    (1, 1, 0.10), (1, -1, 0.10),
    (2, 0, 0.05),
]
out_sand = 0
ci = cj = N // 2


def drop(i, j, value):
    global out_sand
    if 0 <= i < N and 0 <= j < N:
        desert[i][j] += value
    else:
        out_sand += value


def go(d, count):
    global ci, cj
    side = (d + 1) % 4
    for _ in range(count):
        ci += di[d]
        cj += dj[d]
        pile = desert[ci][cj]
        if pile == 0:
            continue
        alpha = pile
        for f, s, ratio in rule:
            ni = ci + di[d] * f + di[side] * s
            nj = cj + dj[d] * f + dj[side] * s
            piece = int(pile * ratio)
            drop(ni, nj, piece)
            alpha -= piece
        drop(ci + di[d], cj + dj[d], alpha)
        desert[ci][cj] = 0


for k in range(1, N, 2):
    go(0, k)
    go(1, k)
    go(2, k + 1)
    go(3, k + 1)
go(0, N - 1)

print(out_sand)
