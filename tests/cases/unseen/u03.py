import sys


def scatter(g, y, x, fy, fx):
    # (fy, fx) is forward, (sy, sx) is sideways
    sy, sx = fx, fy
    s = g[y][x]
    one = s // 100
    two = s * 2 // 100
    five = s * 5 // 100
    seven = s * 7 // 100
    ten = s // 10
    g[y + 2 * fy][x + 2 * fx] += five
    g[y + fy + sy][x + fx + sx] += ten
    g[y + fy - sy][x + fx - sx] += ten
    g[y + sy][x + sx] += seven
    g[y - sy][x - sx] += seven
    g[y + 2 * sy][x + 2 * sx] += two
    g[y - 2 * sy][x - 2 * sx] += two
    g[y - fy + sy][x - fx + sx] += one
    g[y - fy - sy][x - fx - sx] += one
    alpha = s - five - 2 * (ten + seven + two + one)
    g[y + fy][x + fx] += alpha
    g[y][x] = 0


def main():
    n = int(sys.stdin.readline())
    size = n + 4
    g = [[0] * size for _ in range(size)]
    for i in range(n):
        row = list(map(int, sys.stdin.readline().split()))
        for j in range(n):
            g[i + 2][j + 2] = row[j]

    y = x = size // 2
    fy, fx = 0, -1
    turns = 0
    walked = 0
    for _ in range(n * n - 1):
        y += fy
        x += fx
        scatter(g, y, x, fy, fx)
        walked += 1
        if walked == turns // 2 + 1:
            walked = 0
            turns += 1
            fy, fx = -fx, fy

    total = 0
    for i in range(size):
        for j in range(size):
            if i < 2 or i >= n + 2 or j < 2 or j >= n + 2:
                total += g[i][j]
    print(total)


main()
