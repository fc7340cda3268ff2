def turn_left(table):
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = table[i][j]
    return res


N = int(input())
A = []
for _ in range(N):
    A.append(list(map(int, input().split())))

wind = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]
moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]

legs = []
for k in range(1, N):
    legs.append(k)
    legs.append(k)
legs.append(N - 1)

x, y = N // 2, N // 2
out = 0
for idx, leg in enumerate(legs):
    mx, my = moves[idx % 4]
    for _ in range(leg):
        x += mx
        y += my
        origin = A[x][y]
        A[x][y] = 0
        remain = origin
        for i in range(5):
            for j in range(5):
                if wind[i][j] == 0:
                    continue
                amount = origin * wind[i][j] // 100
                tx = x + i - 2
                ty = y + j - 2
                remain -= amount
                if tx < 0 or ty < 0 or tx >= N or ty >= N:
                    out += amount
                else:
                    A[tx][ty] += amount
        tx = x + mx
        ty = y + my
        if tx < 0 or ty < 0 or tx >= N or ty >= N:
            out += remain
        else:
            A[tx][ty] += remain
    wind = turn_left(wind)

print(out)
