from sys import stdin


class Desert:
    def __init__(self, n):
        self.n = n
        self.sand = {}
        self.outside = 0
        self.r = n // 2
        self.c = n // 2

    def drop(self, r, c, amount):
        if (r, c) in self.sand:
            self.sand[(r, c)] += amount
        else:
            self.outside += amount

    def step(self, dr, dc):
        self.r += dr
        self.c += dc
        r, c = self.r, self.c
        s = self.sand[(r, c)]
        one = s // 100
        two = s * 2 // 100
        five = s * 5 // 100
        seven = s * 7 // 100
        ten = s // 10
        alpha = s - 2 * (one + two + seven + ten) - five
        # 양옆은 대칭
        for sign in (1, -1):
            pr, pc = dc * sign, dr * sign
            self.drop(r - dr + pr, c - dc + pc, one)
            self.drop(r + pr, c + pc, seven)
            self.drop(r + 2 * pr, c + 2 * pc, two)
            self.drop(r + dr + pr, c + dc + pc, ten)
        self.drop(r + 2 * dr, c + 2 * dc, five)
        self.drop(r + dr, c + dc, alpha)
        self.sand[(r, c)] = 0

    def run(self):
        dr, dc = 0, -1
        dist = 1
        cnt = 0
        turned = 0
        for _ in range(self.n * self.n - 1):
            self.step(dr, dc)
            cnt += 1
            if cnt == dist:
                cnt = 0
                dr, dc = -dc, dr
                turned += 1
                # 두 번 꺾을 때마다 거리 증가
                if turned == 2:
                    turned = 0
                    dist += 1


def main():
    n = int(stdin.readline())
    desert = Desert(n)
    for i in range(n):
        for j, v in enumerate(stdin.readline().split()):
            desert.sand[(i, j)] = int(v)
    desert.run()
    print(desert.outside)


main()
