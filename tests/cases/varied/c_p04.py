from sys import stdin

N = int(stdin.readline())
# 바깥으로 2칸씩 늘려서 받는다
M = N + 4
board = [[0] * M for _ in range(2)]
for _ in range(N):
    board.append([0, 0] + list(map(int, stdin.readline().split())) + [0, 0])
board += [[0] * M for _ in range(2)]

move = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}


def blow(r, c, d):
    fr, fc = move[d]   # 앞
    sr, sc = fc, fr    # 옆
    s = board[r][c]
    one = s // 100
    two = s * 2 // 100
    five = s * 5 // 100
    seven = s * 7 // 100
    ten = s // 10
    for k in (1, -1):
        board[r - fr + sr*k][c - fc + sc*k] += one
        board[r + sr*k][c + sc*k] += seven
        board[r + 2*sr*k][c + 2*sc*k] += two
        board[r + fr + sr*k][c + fc + sc*k] += ten
    board[r + 2*fr][c + 2*fc] += five
    board[r + fr][c + fc] += s - 2 * (one + two + seven + ten) - five
    board[r][c] = 0


route = ''
for i in range(1, N, 2):
    route += 'L' * i + 'D' * i
    route += 'R' * (i+1) + 'U' * (i+1)
route += 'L' * (N-1)
# print(route)

r, c = M // 2, M // 2
for d in route:
    r += move[d][0]
    c += move[d][1]
    blow(r, c, d)

answer = 0
for i in range(M):
    for j in range(M):
        if i < 2 or j < 2 or i >= N+2 or j >= N+2:
            answer += board[i][j]
print(answer)
