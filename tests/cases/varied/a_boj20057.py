# 20057 마법사 상어와 토네이도
import sys
input = sys.stdin.readline

# 방향별 모래 비율 (마지막이 알파)
left = [
    (-1, 1, 0.01),
    (1, 1, 0.01),
    (-1, 0, 0.07),
    (1, 0, 0.07),
    (-2, 0, 0.02),
    (2, 0, 0.02),
    (-1, -1, 0.1),
    (1, -1, 0.1),
    (0, -2, 0.05),
    (0, -1, 0)
]
right = [(x, -y, z) for x, y, z in left]
down = [(-y, x, z) for x, y, z in left]
up = [(y, x, z) for x, y, z in left]

def move(cnt, dx, dy, table):
    global ans, sx, sy
    for _ in range(cnt):
        sx += dx
        sy += dy
        if sy < 0:  # 끝
            break

        total = 0
        for a, b, z in table:
            nx = sx + a
            ny = sy + b
            if z == 0:
                new_sand = sand[sx][sy] - total
            else:
                new_sand = int(sand[sx][sy] * z)
                total += new_sand

            if 0 <= nx < N and 0 <= ny < N:
                sand[nx][ny] += new_sand
            else:
                ans += new_sand
        # print(sx, sy, ans)


N = int(input())
sand = [list(map(int, input().split())) for _ in range(N)]
sx, sy = N//2, N//2
ans = 0

for i in range(1, N+1):
    if i % 2:
        move(i, 0, -1, left)
        if i == N: break
        move(i, 1, 0, down)
    else:
        move(i, 0, 1, right)
        move(i, -1, 0, up)

print(ans)
