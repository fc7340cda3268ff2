n = int(input())
# two spare cells on every side catch what flies out
field = [[0] * (n + 4) for _ in range(n + 4)]
before = 0
for i in range(n):
    line = list(map(int, input().split()))
    before += sum(line)
    for j in range(n):
        field[i + 2][j + 2] = line[j]


def sweep(y, x, fy, fx):
    sy, sx = fx, fy
    s = field[y][x]
    one = s // 100
    two = s * 2 // 100
    five = s * 5 // 100
    seven = s * 7 // 100
    ten = s // 10
    field[y - fy + sy][x - fx + sx] += one
    field[y - fy - sy][x - fx - sx] += one
    field[y + sy][x + sx] += seven
    field[y - sy][x - sx] += seven
    field[y + 2 * sy][x + 2 * sx] += two
    field[y - 2 * sy][x - 2 * sx] += two
    field[y + fy + sy][x + fx + sx] += ten
    field[y + fy - sy][x + fx - sx] += ten
    field[y + 2 * fy][x + 2 * fx] += five
    field[y + fy][x + fx] += s - 2 * (one + two + seven + ten) - five
    field[y][x] = 0


y = x = n // 2 + 2
fy, fx = 0, -1
limit = 1
walked = 0
turns = 0
for _ in range(n * n - 1):
    y += fy
    x += fx
    sweep(y, x, fy, fx)
    walked += 1
    if walked == limit:
        walked = 0
        fy, fx = -fx, fy
        turns += 1
        if turns % 2 == 0:
            limit += 1

after = 0
for i in range(2, n + 2):
    after += sum(field[i][2:n + 2])
print(before - after)
