import sys
import math

input = sys.stdin.readline
di = [0, 1, 0, -1]
dj = [-1, 0, 1, 0]
# (앞, 옆, 비율)
INFO = [
    (2, 0, 5),
    (1, 1, 10), (1, -1, 10),
    (0, 1, 7), (0, -1, 7),
    (0, 2, 2), (0, -2, 2),
    (-1, 1, 1), (-1, -1, 1),
]


def scatter(arr, n, si, sj, dr):
    side = (dr + 1) % 4
    cur = arr[si][sj]
    rest = cur
    lst = []
    for f, s, per in INFO:
        ni = si + di[dr] * f + di[side] * s
        nj = sj + dj[dr] * f + dj[side] * s
        t = math.floor(cur * per / 100)
        lst.append((ni, nj, t))
        rest -= t
    lst.append((si + di[dr], sj + dj[dr], rest))
    arr[si][sj] = 0

    for ni, nj, t in lst:
        if 0 <= ni < n and 0 <= nj < n:
            arr[ni][nj] += t


def solution(n, arr):
    before = sum(map(sum, arr))
    ci, cj = n // 2, n // 2
    dr = 0
    cnt, mx_cnt, turn = 0, 1, 0
    for _ in range(n * n - 1):
        ci += di[dr]
        cj += dj[dr]
        scatter(arr, n, ci, cj, dr)
        cnt += 1
        if cnt == mx_cnt:
            cnt = 0
            dr = (dr + 1) % 4
            turn += 1
            if turn == 2:
                turn = 0
                mx_cnt += 1
    after = sum(map(sum, arr))
    return before - after


if __name__ == "__main__":
    size = int(input())
    field = [list(map(int, input().split())) for _ in range(size)]
    print(solution(size, field))
