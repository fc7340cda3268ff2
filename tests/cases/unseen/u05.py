import sys

DIRS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
# (방향 차이, 옆 거리, 앞 거리, 비율)
RULES = [(0, 0, 2, 5), (1, 1, 1, 10), (3, 1, 1, 10),
         (1, 1, 0, 7), (3, 1, 0, 7),
         (1, 2, 0, 2), (3, 2, 0, 2),
         (1, 1, -1, 1), (3, 1, -1, 1)]


class Tornado:
    def __init__(self, n, cells):
        self.n = n
        self.cells = cells
        self.r = n // 2
        self.c = n // 2
        self.lost = 0

    def put(self, r, c, value):
        if r < 0 or r >= self.n or c < 0 or c >= self.n:
            self.lost += value
            return
        self.cells[r * self.n + c] += value

    def step(self, d):
        fr, fc = DIRS[d]
        self.r += fr
        self.c += fc
        idx = self.r * self.n + self.c
        origin = self.cells[idx]
        remain = origin
        for turn, side, ahead, rate in RULES:
            sr, sc = DIRS[(d + turn) % 4]
            nr = self.r + fr * ahead + sr * side
            nc = self.c + fc * ahead + sc * side
            value = origin * rate // 100
            self.put(nr, nc, value)
            remain -= value
        self.put(self.r + fr, self.c + fc, remain)
        self.cells[idx] = 0

    def run(self):
        for leg in range(2 * self.n - 1):
            dist = leg // 2 + 1
            if dist == self.n:
                dist -= 1
            for _ in range(dist):
                self.step(leg % 4)
        return self.lost


def main():
    data = list(map(int, sys.stdin.read().split()))
    tornado = Tornado(data[0], data[1:])
    print(tornado.run())


if __name__ == "__main__":
    main()
