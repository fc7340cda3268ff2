from sys import stdin

# (앞으로, 옆으로) : 비율
SHAPE = {
    (2, 0): 5,
    (1, 1): 10, (1, -1): 10,
    (0, 1): 7, (0, -1): 7,
    (0, 2): 2, (0, -2): 2,
    (-1, 1): 1, (-1, -1): 1,
}


class Tornado:
    def __init__(self, n, field):
        self.field = field
        self.r = n // 2
        self.c = n // 2
        self.dr, self.dc = 0, -1
        self.lost = 0

    def turn(self):
        self.dr, self.dc = -self.dc, self.dr

    def drop(self, front, side, amount):
        nr = self.r + front * self.dr + side * self.dc
        nc = self.c + front * self.dc + side * self.dr
        if (nr, nc) in self.field:
            self.field[nr, nc] += amount
        else:
            self.lost += amount

    def forward(self):
        self.r += self.dr
        self.c += self.dc
        total = self.field[self.r, self.c]
        self.field[self.r, self.c] = 0
        used = 0
        for (front, side), rate in SHAPE.items():
            amount = total * rate // 100
            self.drop(front, side, amount)
            used += amount
        self.drop(1, 0, total - used)


def main():
    n = int(stdin.readline())
    field = {}
    for i in range(n):
        for j, v in enumerate(stdin.readline().split()):
            field[i, j] = int(v)

    t = Tornado(n, field)
    limit = 1
    walked = 0
    turned = 0
    while t.r != 0 or t.c != 0:
        t.forward()
        walked += 1
        if walked == limit:
            walked = 0
            t.turn()
            turned += 1
            if turned == 2:  # 두 번 꺾으면 한 칸 늘어남
                turned = 0
                limit += 1
    print(t.lost)


main()
