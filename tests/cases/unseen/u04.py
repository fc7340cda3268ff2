import sys

# 좌 하 우 상
di = (0, 1, 0, -1)
dj = (-1, 0, 1, 0)


class Tornado:
    def __init__(self, n, cells):
        self.n = n
        self.cells = cells
        self.i = n // 2
        self.j = n // 2
        self.out = 0

    def drop(self, i, j, value):
        if i < 0 or i >= self.n or j < 0 or j >= self.n:
            self.out += value
        else:
            self.cells[i * self.n + j] += value
        return value

    def move(self, d):
        self.i += di[d]
        self.j += dj[d]
        i, j = self.i, self.j
        here = i * self.n + j
        total = self.cells[here]
        self.cells[here] = 0
        used = 0
        for side in ((d + 1) % 4, (d + 3) % 4):
            si, sj = i + di[side], j + dj[side]
            used += self.drop(si, sj, total * 7 // 100)
            used += self.drop(si + di[side], sj + dj[side], total * 2 // 100)
            used += self.drop(si + di[d], sj + dj[d], total * 10 // 100)
            used += self.drop(si - di[d], sj - dj[d], total * 1 // 100)
        used += self.drop(i + di[d] * 2, j + dj[d] * 2, total * 5 // 100)
        self.drop(i + di[d], j + dj[d], total - used)

    def run(self):
        d = 0
        limit = 1
        walked = 0
        while self.i != 0 or self.j != 0:
            self.move(d)
            walked += 1
            if walked == limit:
                walked = 0
                d = (d + 1) % 4
                if d == 0 or d == 2:
                    limit += 1
        return self.out


data = list(map(int, sys.stdin.read().split()))
tornado = Tornado(data[0], data[1:])
print(tornado.run())
