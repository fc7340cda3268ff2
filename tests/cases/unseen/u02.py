def rotate(arr):
    # 반시계 90도 회전
    ret = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            ret[4 - j][i] = arr[i][j]
    return ret


def in_range(r, c):
    return 0 <= r < N and 0 <= c < N


N = int(input())
A = []
for _ in range(N):
    A.append(list(map(int, input().split())))

mask = [[0, 0, 2, 0, 0],
        [0, 10, 7, 1, 0],
        [5, 0, 0, 0, 0],
        [0, 10, 7, 1, 0],
        [0, 0, 2, 0, 0]]
masks = [mask]
for k in range(3):
    masks.append(rotate(masks[-1]))

dr = [0, 1, 0, -1]
dc = [-1, 0, 1, 0]
visited = [[False] * N for _ in range(N)]
r = c = N // 2
visited[r][c] = True
d = 0
result = 0

while (r, c) != (0, 0):
    r += dr[d]
    c += dc[d]
    visited[r][c] = True
    total = A[r][c]
    remain = total
    for i in range(5):
        for j in range(5):
            if masks[d][i][j] == 0:
                continue
            s = total * masks[d][i][j] // 100
            remain -= s
            if in_range(r + i - 2, c + j - 2):
                A[r + i - 2][c + j - 2] += s
            else:
                result += s
    if in_range(r + dr[d], c + dc[d]):
        A[r + dr[d]][c + dc[d]] += remain
    else:
        result += remain
    A[r][c] = 0
    # 꺾을 수 있으면 꺾는다
    nd = (d + 1) % 4
    if not visited[r + dr[nd]][c + dc[nd]]:
        d = nd

print(result)
