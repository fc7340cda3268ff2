def rotate(mat):
    # 반시계 90도 회전
    new = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            new[4 - j][i] = mat[i][j]
    return new


N = int(input())
A = []
for _ in range(N):
    A.append(list(map(int, input().split())))

left = [[0, 0, 2, 0, 0],
        [0, 10, 7, 1, 0],
        [5, 0, 0, 0, 0],
        [0, 10, 7, 1, 0],
        [0, 0, 2, 0, 0]]
down = rotate(left)
right = rotate(down)
up = rotate(right)
ratio = [left, down, right, up]
dr = [0, 1, 0, -1]
dc = [-1, 0, 1, 0]

visited = [[False] * N for _ in range(N)]
r, c = N // 2, N // 2
visited[r][c] = True
way = 0
result = 0

for _ in range(N * N - 1):
    r, c = r + dr[way], c + dc[way]
    visited[r][c] = True
    remain = A[r][c]
    for i in range(5):
        for j in range(5):
            if ratio[way][i][j] == 0:
                continue
            dust = A[r][c] * ratio[way][i][j] // 100
            nr, nc = r + i - 2, c + j - 2
            remain -= dust
            if nr < 0 or nr >= N or nc < 0 or nc >= N:
                result += dust
            else:
                A[nr][nc] += dust
    ar, ac = r + dr[way], c + dc[way]
    if ar < 0 or ar >= N or ac < 0 or ac >= N:
        result += remain
    else:
        A[ar][ac] += remain
    A[r][c] = 0
    # 꺾을 수 있으면 꺾는다
    nxt = (way + 1) % 4
    if not visited[r + dr[nxt]][c + dc[nxt]]:
        way = nxt

print(result)
