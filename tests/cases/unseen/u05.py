n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
result = 0


def drop(i, j, v):
    global result
    if i < 0 or j < 0 or i >= n or j >= n:
        result += v
        return
    grid[i][j] += v


def split(s):
    one = s // 100
    two = s * 2 // 100
    five = s * 5 // 100
    seven = s * 7 // 100
    ten = s // 10
    alpha = s - 2 * (one + two + seven + ten) - five
    return one, two, five, seven, ten, alpha


def horizontal(i, j, sign):
    one, two, five, seven, ten, alpha = split(grid[i][j])
    grid[i][j] = 0
    for t in (-1, 1):
        drop(i + t, j - sign, one)
        drop(i + t, j, seven)
        drop(i + 2 * t, j, two)
        drop(i + t, j + sign, ten)
    drop(i, j + 2 * sign, five)
    drop(i, j + sign, alpha)


def vertical(i, j, sign):
    one, two, five, seven, ten, alpha = split(grid[i][j])
    grid[i][j] = 0
    for t in (-1, 1):
        drop(i - sign, j + t, one)
        drop(i, j + t, seven)
        drop(i, j + 2 * t, two)
        drop(i + sign, j + t, ten)
    drop(i + 2 * sign, j, five)
    drop(i + sign, j, alpha)


pi = pj = n // 2
for ring in range(1, n // 2 + 1):
    for _ in range(2 * ring - 1):
        pj -= 1
        horizontal(pi, pj, -1)
    for _ in range(2 * ring - 1):
        pi += 1
        vertical(pi, pj, 1)
    for _ in range(2 * ring):
        pj += 1
        horizontal(pi, pj, 1)
    for _ in range(2 * ring):
        pi -= 1
        vertical(pi, pj, -1)

# the top row
while pj > 0:
    pj -= 1
    horizontal(pi, pj, -1)

print(result)
