import sys
# sys.stdin = open("20057.txt")
input = sys.stdin.readline

dr = (0, 1, 0, -1)
dc = (-1, 0, 1, 0)
# (앞으로 몇칸, 옆으로 몇칸, 퍼센트)  x 기준
info = [(0, 1, 1), (0, -1, 1), (1, 1, 7), (1, -1, 7), (1, 2, 2), (1, -2, 2),
        (2, 1, 10), (2, -1, 10), (3, 0, 5)]


def scatter(r, c, d):
    global answer
    yr, yc = r + dr[d], c + dc[d]
    cur = field[yr][yc]
    temp = [[0] * 5 for _ in range(5)]   # y 중심 5x5
    for f, s, p in info:
        tr = 2 + dr[d] * (f - 1) + dc[d] * s
        tc = 2 + dc[d] * (f - 1) + dr[d] * s
        temp[tr][tc] = cur * p // 100
    rest = cur - sum(sum(t) for t in temp)
    temp[2 + dr[d]][2 + dc[d]] = rest
    field[yr][yc] = 0

    for i in range(5):
        for j in range(5):
            nr, nc = yr + i - 2, yc + j - 2
            if nr in range(N) and nc in range(N):
                field[nr][nc] += temp[i][j]
            else:
                answer += temp[i][j]
    return yr, yc


N = int(input())
field = [list(map(int, input().split())) for _ in range(N)]
answer = 0

dist = []
for i in range(1, N):
    dist.extend([i, i])
dist.append(N - 1)

r, c = N // 2, N // 2
for idx, cnt in enumerate(dist):
    for _ in range(cnt):
        r, c = scatter(r, c, idx % 4)

print(answer)
