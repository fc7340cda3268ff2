import sys
from math import floor
sys.setrecursionlimit(10**6)

dr = (0, 1, 0, -1)
dc = (-1, 0, 1, 0)

def put(r, c, v):
    '''격자 밖이면 나간 양을 리턴'''
    if r in range(n) and c in range(n):
        desert[r][c] += v
        return 0
    return v

def blow(r, c, d):
    s = desert[r][c]
    desert[r][c] = 0
    out = 0
    p1, p2, p5, p7, p10 = floor(s*0.01), floor(s*0.02), floor(s*0.05), floor(s*0.07), floor(s*0.1)
    for side in ((d+1) % 4, (d+3) % 4):
        sr, sc = r+dr[side], c+dc[side]
        out += put(sr, sc, p7)
        out += put(sr+dr[side], sc+dc[side], p2)
        out += put(sr+dr[d], sc+dc[d], p10)
        out += put(sr-dr[d], sc-dc[d], p1)
    out += put(r+2*dr[d], c+2*dc[d], p5)
    alpha = s - 2*(p1+p2+p7+p10) - p5
    out += put(r+dr[d], c+dc[d], alpha)
    return out

def dfs(r, c, turn):
    d = turn % 4
    length = turn//2 + 1
    lost = 0
    for _ in range(length):
        r += dr[d]; c += dc[d]
        lost += blow(r, c, d)
        if r == 0 and c == 0:
            return lost
    return lost + dfs(r, c, turn+1)

data = list(map(int, sys.stdin.read().split()))
n = data[0]
desert = [data[1+i*n:1+(i+1)*n] for i in range(n)]
print(dfs(n//2, n//2, 0))
