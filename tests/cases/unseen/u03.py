import sys


class Tornado:
    def __init__(self, size, field):
        self.size = size
        self.field = field
        self.y = size // 2
        self.x = size // 2
        self.dy = 0
        self.dx = -1
        self.gone = 0

    def drop(self, front, side, amount):
        ty = self.y + self.dy * front + self.dx * side
        tx = self.x + self.dx * front + self.dy * side
        if 0 <= ty < self.size and 0 <= tx < self.size:
            self.field[ty][tx] += amount
        else:
            self.gone += amount

    def step(self):
        self.y += self.dy
        self.x += self.dx
        total = self.field[self.y][self.x]
        self.field[self.y][self.x] = 0
        five = total * 5 // 100
        ten = total * 10 // 100
        seven = total * 7 // 100
        two = total * 2 // 100
        one = total // 100
        self.drop(2, 0, five)
        for s in (-1, 1):
            self.drop(1, s, ten)
            self.drop(0, s, seven)
            self.drop(0, 2 * s, two)
            self.drop(-1, s, one)
        alpha = total - five - 2 * (ten + seven + two + one)
        self.drop(1, 0, alpha)

    def rotate(self):
        self.dy, self.dx = -self.dx, self.dy

    def run(self):
        length = 1
        while True:
            for _ in range(2):
                for _ in range(length):
                    self.step()
                    if self.y == 0 and self.x == 0:
                        return self.gone
                self.rotate()
            length += 1


def main():
    size = int(sys.stdin.readline())
    field = [list(map(int, sys.stdin.readline().split())) for _ in range(size)]
    print(Tornado(size, field).run())


if __name__ == "__main__":
    main()
