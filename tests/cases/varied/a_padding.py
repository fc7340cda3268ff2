from sys import stdin

N = int(stdin.readline())
M = N + 4   # 상하좌우 2칸씩 패딩
A = [[0] * M for _ in range(2)]
for _ in range(N):
    A.append([0, 0] + list(map(int, stdin.readline().split())) + [0, 0])
A += [[0] * M for _ in range(2)]

step = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}
spread = {
    'L': {1: [(-1, 1), (1, 1)], 2: [(-2, 0), (2, 0)], 5: [(0, -2)],
          7: [(-1, 0), (1, 0)], 10: [(-1, -1), (1, -1)]},
    'D': {1: [(-1, -1), (-1, 1)], 2: [(0, -2), (0, 2)], 5: [(2, 0)],
          7: [(0, -1), (0, 1)], 10: [(1, -1), (1, 1)]},
    'R': {1: [(-1, -1), (1, -1)], 2: [(-2, 0), (2, 0)], 5: [(0, 2)],
          7: [(-1, 0), (1, 0)], 10: [(-1, 1), (1, 1)]},
    'U': {1: [(1, -1), (1, 1)], 2: [(0, -2), (0, 2)], 5: [(-2, 0)],
          7: [(0, -1), (0, 1)], 10: [(-1, -1), (-1, 1)]},
}

# 경로 미리 만들기
route = ''
for k in range(1, N, 2):
    route += 'L' * k + 'D' * k + 'R' * (k + 1) + 'U' * (k + 1)
route += 'L' * (N - 1)
#print(route)

y = x = M // 2
for ch in route:
    y += step[ch][0]
    x += step[ch][1]
    origin = A[y][x]
    for per, cells in spread[ch].items():
        amount = origin * per // 100
        for dy, dx in cells:
            A[y + dy][x + dx] += amount
            A[y][x] -= amount
    A[y + step[ch][0]][x + step[ch][1]] += A[y][x]
    A[y][x] = 0

result = 0
for i in range(M):
    for j in range(M):
        if i < 2 or j < 2 or i >= N + 2 or j >= N + 2:
            result += A[i][j]
print(result)
