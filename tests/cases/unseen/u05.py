from sys import stdin

DIRS = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}
NEXT = {'L': 'D', 'D': 'R', 'R': 'U', 'U': 'L'}
RATE = [1, 1, 2, 2, 7, 7, 10, 10, 5]
ROWS = {
    'L': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'D': [-1, -1, 0, 0, 0, 0, 1, 1, 2, 1],
    'R': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'U': [1, 1, 0, 0, 0, 0, -1, -1, -2, -1],
}
COLS = {
    'L': [1, 1, 0, 0, 0, 0, -1, -1, -2, -1],
    'D': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'R': [-1, -1, 0, 0, 0, 0, 1, 1, 2, 1],
    'U': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
}


def walk(n):
    r, c = n // 2, n // 2
    head = 'L'
    limit, moved, turns = 1, 0, 0
    for _ in range(n * n - 1):
        r += DIRS[head][0]
        c += DIRS[head][1]
        yield r, c, head
        moved += 1
        if moved == limit:
            moved = 0
            head = NEXT[head]
            turns += 1
            if turns % 2 == 0:
                limit += 1


def solution(n, grid):
    before = sum(map(sum, grid))
    for r, c, head in walk(n):
        if grid[r][c] == 0:
            continue
        parts = [grid[r][c] * p // 100 for p in RATE]
        parts.append(grid[r][c] - sum(parts))
        grid[r][c] = 0
        for k in range(10):
            nr = r + ROWS[head][k]
            nc = c + COLS[head][k]
            if 0 <= nr < n and 0 <= nc < n:
                grid[nr][nc] += parts[k]
    after = sum(map(sum, grid))
    return before - after


N = int(stdin.readline())
data = [[int(v) for v in stdin.readline().split()] for _ in range(N)]
print(solution(N, data))
