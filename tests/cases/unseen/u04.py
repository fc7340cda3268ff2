from collections import deque

# 마지막 칸은 알파
sx = {
    'L': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'D': [-1, -1, 0, 0, 0, 0, 1, 1, 2, 1],
    'R': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'U': [1, 1, 0, 0, 0, 0, -1, -1, -2, -1],
}
sy = {
    'L': [1, 1, 0, 0, 0, 0, -1, -1, -2, -1],
    'D': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
    'R': [-1, -1, 0, 0, 0, 0, 1, 1, 2, 1],
    'U': [-1, 1, -2, 2, -1, 1, -1, 1, 0, 0],
}
percent = [1, 1, 2, 2, 7, 7, 10, 10, 5]
move = {'L': (0, -1), 'D': (1, 0), 'R': (0, 1), 'U': (-1, 0)}


def make_route(n):
    q = deque()
    for i in range(1, n):
        if i % 2 == 1:
            q.extend('L' * i)
            q.extend('D' * i)
        else:
            q.extend('R' * i)
            q.extend('U' * i)
    q.extend('L' * (n - 1))
    return q


def solution(n, graph):
    result = 0
    x, y = n // 2, n // 2
    route = make_route(n)
    while route:
        way = route.popleft()
        x, y = x + move[way][0], y + move[way][1]
        if graph[x][y] == 0:
            continue
        total = 0
        for k in range(10):
            nx = x + sx[way][k]
            ny = y + sy[way][k]
            if k < 9:
                dust = graph[x][y] * percent[k] // 100
            else:
                dust = graph[x][y] - total
            total += dust
            if nx < 0 or ny < 0 or nx >= n or ny >= n:
                result += dust
                continue
            graph[nx][ny] += dust
        graph[x][y] = 0
    return result


if __name__ == '__main__':
    n = int(input())
    graph = [list(map(int, input().split())) for _ in range(n)]
    print(solution(n, graph))
