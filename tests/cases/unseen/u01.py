import sys
input = sys.stdin.readline


def turn_left(table):
    turned = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            turned[4 - j][i] = table[i][j]
    return turned


n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

# 왼쪽을 볼 때의 비율
percent = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]
dr = [0, 1, 0, -1]
dc = [-1, 0, 1, 0]
visited = [[False] * n for _ in range(n)]
r = c = n // 2
d = 0
lost = 0

while (r, c) != (0, 0):
    visited[r][c] = True
    r += dr[d]
    c += dc[d]
    amount = desert[r][c]
    desert[r][c] = 0
    remain = amount
    for i in range(5):
        for j in range(5):
            if percent[i][j] == 0:
                continue
            piece = amount * percent[i][j] // 100
            tr, tc = r + i - 2, c + j - 2
            if 0 <= tr < n and 0 <= tc < n:
                desert[tr][tc] += piece
            else:
                lost += piece
            remain -= piece
    ar, ac = r + dr[d], c + dc[d]
    if 0 <= ar < n and 0 <= ac < n:
        desert[ar][ac] += remain
    else:
        lost += remain
    # 꺾을 수 있으면 꺾는다
    nd = (d + 1) % 4
    if not visited[r + dr[nd]][c + dc[nd]]:
        d = nd
        percent = turn_left(percent)

print(lost)
