def turn_left(m):
    res = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            res[4 - j][i] = m[i][j]
    return res


def inside(r, c):
    return 0 <= r < N and 0 <= c < N


N = int(input())
A = []
for _ in range(N):
    A.append(list(map(int, input().split())))

mask = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]
moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]

seen = [[False] * N for _ in range(N)]
r = c = N // 2
seen[r][c] = True
way = 0
answer = 0

while not (r == 0 and c == 0):
    r += moves[way][0]
    c += moves[way][1]
    seen[r][c] = True

    sand = A[r][c]
    A[r][c] = 0
    remain = sand
    for i in range(5):
        for j in range(5):
            amount = sand * mask[i][j] // 100
            remain -= amount
            if inside(r + i - 2, c + j - 2):
                A[r + i - 2][c + j - 2] += amount
            else:
                answer += amount

    ar, ac = r + moves[way][0], c + moves[way][1]
    if inside(ar, ac):
        A[ar][ac] += remain
    else:
        answer += remain

    # turn when the cell on the left hand is new
    nxt = (way + 1) % 4
    if not seen[r + moves[nxt][0]][c + moves[nxt][1]]:
        way = nxt
        mask = turn_left(mask)

print(answer)
