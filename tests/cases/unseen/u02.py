N = int(input())
A = []
for i in range(N):
    A.append(list(map(int, input().split())))
out = 0


def drop(r, c, amount):
    global out
    if r < 0 or r >= N or c < 0 or c >= N:
        out += amount
    else:
        A[r][c] += amount


def step(r, c, dr, dc):
    s = A[r][c]
    one = int(s * 0.01)
    two = int(s * 0.02)
    five = int(s * 0.05)
    seven = int(s * 0.07)
    ten = int(s * 0.1)
    drop(r - dr + dc, c - dc + dr, one)
    drop(r - dr - dc, c - dc - dr, one)
    drop(r + dc, c + dr, seven)
    drop(r - dc, c - dr, seven)
    drop(r + 2 * dc, c + 2 * dr, two)
    drop(r - 2 * dc, c - 2 * dr, two)
    drop(r + dr + dc, c + dc + dr, ten)
    drop(r + dr - dc, c + dc - dr, ten)
    drop(r + 2 * dr, c + 2 * dc, five)
    rest = s - 2 * (one + two + seven + ten) - five
    drop(r + dr, c + dc, rest)
    A[r][c] = 0


r = N // 2
c = N // 2
for k in range(1, N, 2):
    for i in range(k):
        c -= 1
        step(r, c, 0, -1)
    for i in range(k):
        r += 1
        step(r, c, 1, 0)
    for i in range(k + 1):
        c += 1
        step(r, c, 0, 1)
    for i in range(k + 1):
        r -= 1
        step(r, c, -1, 0)
# the top row
for i in range(N - 1):
    c -= 1
    step(r, c, 0, -1)
print(out)
