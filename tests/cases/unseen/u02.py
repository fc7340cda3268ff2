def turn_ccw(m):
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = m[i][j]
    return res


N = int(input())
A = []
for _ in range(N):
    A.append(list(map(int, input().split())))

base = [
    [0, 0, 0.02, 0, 0],
    [0, 0.1, 0.07, 0.01, 0],
    [0.05, 0, 0, 0, 0],
    [0, 0.1, 0.07, 0.01, 0],
    [0, 0, 0.02, 0, 0],
]
masks = [base]
for k in range(3):
    masks.append(turn_ccw(masks[-1]))

step = [(0, -1), (1, 0), (0, 1), (-1, 0)]
seen = [[False] * N for _ in range(N)]
x, y = N // 2, N // 2
seen[x][y] = True
way = 0
answer = 0

while (x, y) != (0, 0):
    x += step[way][0]
    y += step[way][1]
    seen[x][y] = True

    remain = A[x][y]
    for i in range(5):
        for j in range(5):
            if masks[way][i][j] == 0:
                continue
            fly = int(A[x][y] * masks[way][i][j])
            remain -= fly
            tx = x + i - 2
            ty = y + j - 2
            if tx < 0 or tx >= N or ty < 0 or ty >= N:
                answer += fly
            else:
                A[tx][ty] += fly

    tx = x + step[way][0]
    ty = y + step[way][1]
    if tx < 0 or tx >= N or ty < 0 or ty >= N:
        answer += remain
    else:
        A[tx][ty] += remain
    A[x][y] = 0

    # turn as soon as the cell on the left hand is new
    nxt = (way + 1) % 4
    if not seen[x + step[nxt][0]][y + step[nxt][1]]:
        way = nxt

print(answer)
