def rotate(arr):
    # 반시계 90도
    ret = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            ret[4 - j][i] = arr[i][j]
    return ret


N = int(input())
A = []
for _ in range(N):
    A.append(list(map(int, input().split())))

ratio = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
]
dr = (0, 1, 0, -1)
dc = (-1, 0, 1, 0)

visited = [[False] * N for _ in range(N)]
r, c = N // 2, N // 2
visited[r][c] = True
d = 0
result = 0

while not (r == 0 and c == 0):
    r += dr[d]
    c += dc[d]
    visited[r][c] = True
    now = A[r][c]
    remain = now
    A[r][c] = 0
    for i in range(5):
        for j in range(5):
            if ratio[i][j] == 0:
                continue
            tmp = now * ratio[i][j] // 100
            remain -= tmp
            nr, nc = r + i - 2, c + j - 2
            if nr < 0 or nr >= N or nc < 0 or nc >= N:
                result += tmp
            else:
                A[nr][nc] += tmp
    nr, nc = r + dr[d], c + dc[d]
    if nr < 0 or nr >= N or nc < 0 or nc >= N:
        result += remain
    else:
        A[nr][nc] += remain

    # 꺾을 수 있으면 꺾는다
    nd = (d + 1) % 4
    if not visited[r + dr[nd]][c + dc[nd]]:
        d = nd
        ratio = rotate(ratio)

print(result)
