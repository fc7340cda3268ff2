import sys

# (앞으로 몇칸, 옆으로 몇칸, 퍼센트)
RATIO = ((2, 0, 5), (1, 1, 10), (1, -1, 10),
         (0, 1, 7), (0, -1, 7), (0, 2, 2), (0, -2, 2),
         (-1, 1, 1), (-1, -1, 1))


def spiral(size):
    vr, vc = 0, -1
    for dist in range(1, size + 1):
        for _ in range(2):
            for _ in range(dist):
                yield vr, vc
            vr, vc = -vc, vr


class Tornado:
    def __init__(self, size, grid):
        self.size = size
        self.grid = grid
        self.row = self.col = size // 2
        self.lost = 0

    def _add(self, pos, amount):
        if pos in self.grid:
            self.grid[pos] += amount
        else:
            self.lost += amount

    def step(self, vr, vc):
        self.row += vr
        self.col += vc
        sand = left = self.grid[self.row, self.col]
        for front, side, percent in RATIO:
            nr = self.row + front * vr + side * vc
            nc = self.col + front * vc + side * vr
            part = sand * percent // 100
            self._add((nr, nc), part)
            left -= part
        self._add((self.row + vr, self.col + vc), left)
        self.grid[self.row, self.col] = 0

    def run(self):
        for vr, vc in spiral(self.size):
            self.step(vr, vc)
            if self.row == 0 and self.col == 0:
                break
        return self.lost


def main():
    read = lambda: sys.stdin.readline().rstrip()
    size = int(read())
    grid = {}
    for i in range(size):
        for j, v in enumerate(read().split()):
            grid[i, j] = int(v)
    t = Tornado(size, grid)
    sys.stdout.write(str(t.run()) + "\n")


main()
