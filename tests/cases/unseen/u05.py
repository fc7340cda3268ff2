import sys
input = sys.stdin.readline


class Tornado:
    def __init__(self, n, grid):
        self.n = n
        self.grid = grid
        self.r = n // 2
        self.c = n // 2
        self.dr, self.dc = 0, -1
        self.lost = 0
        self.offsets = [(-2, 0), (-1, -1), (-1, 0), (-1, 1), (0, -2),
                        (1, -1), (1, 0), (1, 1), (2, 0)]
        self.rates = [2, 10, 7, 1, 5, 10, 7, 1, 2]

    def in_range(self, r, c):
        return 0 <= r < self.n and 0 <= c < self.n

    def turn(self):
        self.dr, self.dc = -self.dc, self.dr
        self.offsets = [(-b, a) for a, b in self.offsets]

    def drop(self, r, c, amount):
        if self.in_range(r, c):
            self.grid[r][c] += amount
        else:
            self.lost += amount

    def move(self):
        self.r += self.dr
        self.c += self.dc
        origin = self.grid[self.r][self.c]
        self.grid[self.r][self.c] = 0
        rest = origin
        for (a, b), rate in zip(self.offsets, self.rates):
            piece = origin * rate // 100
            self.drop(self.r + a, self.c + b, piece)
            rest -= piece
        self.drop(self.r + self.dr, self.c + self.dc, rest)

    def run(self):
        limit = 1  # 이번에 가야 하는 칸 수
        cnt = 0
        turned = 0
        while True:
            self.move()
            cnt += 1
            if self.r == 0 and self.c == 0:
                break
            if cnt == limit:
                cnt = 0
                self.turn()
                turned += 1
                if turned == 2:
                    limit += 1
                    turned = 0
        return self.lost


def main():
    n = int(input())
    grid = [list(map(int, input().split())) for _ in range(n)]
    tornado = Tornado(n, grid)
    print(tornado.run())


main()
