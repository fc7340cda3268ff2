import sys

DY = (0, 1, 0, -1)
DX = (-1, 0, 1, 0)


class Tornado:
    def __init__(self, n, sand):
        self.n = n
        self.sand = sand
        self.y = n // 2
        self.x = n // 2
        self.d = 0
        self.outside = 0

    def put(self, front, side, value):
        s = (self.d + 1) % 4
        ny = self.y + DY[self.d] * front + DY[s] * side
        nx = self.x + DX[self.d] * front + DX[s] * side
        if 0 <= ny < self.n and 0 <= nx < self.n:
            self.sand[ny][nx] += value
        else:
            self.outside += value
        return value

    def spread(self):
        cur = self.sand[self.y][self.x]
        if cur == 0:
            return
        used = 0
        for side in (-1, 1):
            used += self.put(-1, side, cur // 100)
            used += self.put(0, side, cur * 7 // 100)
            used += self.put(0, side * 2, cur * 2 // 100)
            used += self.put(1, side, cur * 10 // 100)
        used += self.put(2, 0, cur * 5 // 100)
        self.put(1, 0, cur - used)
        self.sand[self.y][self.x] = 0

    def run(self):
        limit = 1
        count = 0
        turns = 0
        while not (self.y == 0 and self.x == 0):
            self.y += DY[self.d]
            self.x += DX[self.d]
            self.spread()
            count += 1
            if count == limit:
                count = 0
                self.d = (self.d + 1) % 4
                turns += 1
                if turns == 2:
                    turns = 0
                    limit += 1
        return self.outside


def main():
    n = int(sys.stdin.readline())
    sand = [[int(v) for v in sys.stdin.readline().split()] for _ in range(n)]
    print(Tornado(n, sand).run())


if __name__ == "__main__":
    main()
