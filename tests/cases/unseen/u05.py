import sys
read = sys.stdin.readline

di = (0, 1, 0, -1)
dj = (-1, 0, 1, 0)
# (앞으로 몇 칸, 옆으로 몇 칸, 비율)
INFO = [
    (-1, 1, 1), (-1, -1, 1),
    (0, 2, 2), (0, -2, 2),
    (0, 1, 7), (0, -1, 7),
    (1, 1, 10), (1, -1, 10),
    (2, 0, 5),
]


class Tornado:
    def __init__(self, n, arr):
        self.n = n
        self.arr = arr
        self.i = n // 2
        self.j = n // 2
        self.d = 0

    def move(self):
        self.i += di[self.d]
        self.j += dj[self.d]

    def scatter(self):
        cur = self.arr[self.i][self.j]
        self.arr[self.i][self.j] = 0
        side = (self.d + 1) % 4
        rest = cur
        for f, s, rate in INFO:
            ni = self.i + di[self.d] * f + di[side] * s
            nj = self.j + dj[self.d] * f + dj[side] * s
            part = cur * rate // 100
            rest -= part
            if 0 <= ni < self.n and 0 <= nj < self.n:
                self.arr[ni][nj] += part
        ni = self.i + di[self.d]
        nj = self.j + dj[self.d]
        if 0 <= ni < self.n and 0 <= nj < self.n:
            self.arr[ni][nj] += rest

    def run(self):
        limit, cnt, turn = 1, 0, 0
        for _ in range(self.n * self.n - 1):
            self.move()
            self.scatter()
            cnt += 1
            if cnt == limit:
                cnt = 0
                self.d = (self.d + 1) % 4
                turn += 1
                if turn == 2:
                    turn = 0
                    limit += 1


def main():
    n = int(read())
    arr = [list(map(int, read().split())) for _ in range(n)]
    before = sum(map(sum, arr))
    t = Tornado(n, arr)
    t.run()
    after = sum(map(sum, arr))
    print(before - after)


main()
