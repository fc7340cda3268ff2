import sys

percent = [1, 1, 2, 2, 7, 7, 10, 10, 5]
# 방향별 좌표, 마지막 칸은 알파
sr = {
    'L': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'D': [-1, -1, 0, 0, 0, 0, 1, 1, 2, 1],
    'R': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'U': [1, 1, 0, 0, 0, 0, -1, -1, -2, -1],
}
sc = {
    'L': [1, 1, 0, 0, 0, 0, -1, -1, -2, -1],
    'D': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'R': [-1, -1, 0, 0, 0, 0, 1, 1, 2, 1],
    'U': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
}
delta = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}


def make_route(n):
    route = []
    for k in range(1, n, 2):
        route += ['L'] * k
        route += ['D'] * k
        route += ['R'] * (k + 1)
        route += ['U'] * (k + 1)
    route += ['L'] * (n - 1)
    return route


def solution(n, grid):
    lost = 0
    r = c = n // 2
    for way in make_route(n):
        r += delta[way][0]
        c += delta[way][1]
        total = grid[r * n + c]
        if total == 0:
            continue
        grid[r * n + c] = 0
        shares = [total * p // 100 for p in percent]
        shares.append(total - sum(shares))
        for i in range(10):
            nr = r + sr[way][i]
            nc = c + sc[way][i]
            if nr < 0 or nr >= n or nc < 0 or nc >= n:
                lost += shares[i]
                continue
            grid[nr * n + nc] += shares[i]
    return lost


if __name__ == '__main__':
    data = list(map(int, sys.stdin.read().split()))
    print(solution(data[0], data[1:]))
