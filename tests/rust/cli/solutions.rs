//! Right solutions in several styles, for tests to put faults into.

/// Each share has a call of its own, and the legs are counted.
pub const CALLS: &str = "\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
r = c = n // 2
dr, dc, lost = 0, -1, 0

def give(ahead, side, amount):
    global lost
    i = r + ahead * dr + side * dc
    j = c + ahead * dc + side * dr
    if 0 <= i < n and 0 <= j < n:
        a[i][j] += amount
    else:
        lost += amount
    return amount

def scatter():
    sand = a[r][c]
    a[r][c] = 0
    rest = sand
    for side in (-1, 1):
        rest -= give(-1, side, sand // 100)
        rest -= give(0, 2 * side, sand * 2 // 100)
        rest -= give(0, side, sand * 7 // 100)
        rest -= give(1, side, sand * 10 // 100)
    rest -= give(2, 0, sand * 5 // 100)
    give(1, 0, rest)

walked, length, turns = 0, 1, 0
for _ in range(n * n - 1):
    r += dr
    c += dc
    scatter()
    walked += 1
    if walked == length:
        walked = 0
        dr, dc = -dc, dr
        turns += 1
        if turns == 2:
            turns = 0
            length += 1
print(lost)
";

/// The board is a dictionary, and a square of percentages is turned after each leg.
pub const KEYED: &str = "\
from collections import defaultdict
n = int(input())
a = defaultdict(int)
for i in range(n):
    for j, word in enumerate(input().split()):
        a[i, j] = int(word)
square = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]]
MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
r = c = n // 2

def walk(d, count):
    global r, c
    for _ in range(count):
        r += MOVES[d][0]
        c += MOVES[d][1]
        sand = a[r, c]
        used = 0
        for i in range(5):
            for j in range(5):
                share = sand * square[i][j] // 100
                used += share
                a[r + i - 2, c + j - 2] += share
        a[r + MOVES[d][0], c + MOVES[d][1]] += sand - used
        a[r, c] = 0
    old = [row[:] for row in square]
    for i in range(5):
        for j in range(5):
            square[4 - j][i] = old[i][j]

for k in range(1, n, 2):
    walk(0, k)
    walk(1, k)
    walk(2, k + 1)
    walk(3, k + 1)
walk(0, n - 1)
print(sum(heap for (y, x), heap in a.items() if min(y, x) < 0 or max(y, x) >= n))
";

/// The legs and the shares are both lists.
pub const LISTS: &str = "\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
shares = [(-1,1,1), (1,1,1), (-2,0,2), (2,0,2), (-1,0,7), (1,0,7), (-1,-1,10), (1,-1,10), (0,-2,5)]
legs = []
for k in range(1, n):
    legs.append(k)
    legs.append(k)
r = c = n // 2
dr, dc, lost = 0, -1, 0
for length in legs + [n - 1]:
    for _ in range(length):
        r, c = r + dr, c + dc
        sand = rest = a[r][c]
        for p, q, percent in shares:
            share = sand * percent // 100
            rest -= share
            if 0 <= r + p < n and 0 <= c + q < n:
                a[r + p][c + q] += share
            else:
                lost += share
        if 0 <= r + dr < n and 0 <= c + dc < n:
            a[r + dr][c + dc] += rest
        else:
            lost += rest
    dr, dc = -dc, dr
    shares = [(-q, p, percent) for p, q, percent in shares]
print(lost)
";

/// Each call returns what leaves the grid, and the last leg has a loop of its own.
pub const RETURNS: &str = "\
n = int(input())
a = [[0] * n for _ in range(n)]
for i in range(n):
    for j, word in enumerate(input().split()):
        a[i][j] = int(word)
MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]

def put(r, c, amount):
    if r < 0 or c < 0 or r >= n or c >= n:
        return amount
    a[r][c] += amount
    return 0

def blow(r, c, d):
    dr, dc = MOVES[d]
    sand = a[r][c]
    one, two, five, seven, ten = sand // 100, sand * 2 // 100, sand * 5 // 100, sand * 7 // 100, sand // 10
    out = 0
    out += put(r + 2 * dr, c + 2 * dc, five)
    for side in (-1, 1):
        out += put(r - dr + side * dc, c - dc + side * dr, one)
        out += put(r + 2 * side * dc, c + 2 * side * dr, two)
        out += put(r + side * dc, c + side * dr, seven)
        out += put(r + dr + side * dc, c + dc + side * dr, ten)
    out += put(r + dr, c + dc, sand - five - 2 * (one + two + seven + ten))
    return out

y = x = n // 2
lost = 0
for leg in range(2 * n - 2):
    for _ in range(leg // 2 + 1):
        y += MOVES[leg % 4][0]
        x += MOVES[leg % 4][1]
        lost += blow(y, x, leg % 4)
for x in range(n - 2, -1, -1):
    lost += blow(y, x, 0)
print(lost)
";

/// The board has a border, and a function turns a square of percentages.
pub const SQUARE: &str = "\
n = int(input())
a = [[0] * (n + 4) for _ in range(n + 4)]
for i in range(n):
    a[i + 2][2:-2] = map(int, input().split())
square = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]]

def turned(rows):
    return list(zip(*rows))[::-1]

r = c = n // 2 + 2
dr, dc = 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        rest = a[r][c]
        for i in range(5):
            for j in range(5):
                share = a[r][c] * square[i][j] // 100
                a[r + i - 2][c + j - 2] += share
                rest -= share
        a[r + dr][c + dc] += rest
    dr, dc = -dc, dr
    square = turned(square)
print(sum(map(sum, a)) - sum(sum(row[2:-2]) for row in a[2:-2]))
";

/// What leaves is counted first, and the function then returns.
pub const COUNTS_FIRST: &str = "\
#include <iostream>
int n, lost, a[510][510];
void give(int r, int c, int amount) {
    if (r < 0 || c < 0 || r >= n || c >= n) {
        lost += amount;
        return;
    }
    a[r][c] += amount;
}
int ahead[] = {-1, -1, 0, 0, 0, 0, 1, 1, 2}, side[] = {-1, 1, -2, 2, -1, 1, -1, 1, 0};
int percent[] = {1, 1, 2, 2, 7, 7, 10, 10, 5};
int main() {
    std::cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) std::cin >> a[i][j];
    int r = n / 2, c = n / 2, dr = 0, dc = -1;
    for (int leg = 0; leg < 2 * n - 1; leg++) {
        for (int k = 0; k <= leg / 2 && r + c > 0; k++) {
            r += dr;
            c += dc;
            int sand = a[r][c], rest = sand;
            for (int i = 0; i < 9; i++) {
                int share = sand * percent[i] / 100;
                rest -= share;
                give(r + ahead[i] * dr + side[i] * dc, c + ahead[i] * dc + side[i] * dr, share);
            }
            give(r + dr, c + dc, rest);
        }
        int old = dr;
        dr = -dc;
        dc = old;
    }
    std::cout << lost;
}
";
