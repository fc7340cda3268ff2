'''
삼성 기출 - 마법사 상어와 토네이도
풀이시간 1시간 20분
visited로 달팽이 돌기
'''
from collections import deque

dy = [0,1,0,-1]
dx = [-1,0,1,0]

def in_range(y,x):
    return 0<=y<n and 0<=x<n

def spread(y,x,d):
    out = 0
    amount = graph[y][x]
    graph[y][x] = 0
    l = (d+1)%4
    r = (d+3)%4
    b = (d+2)%4
    targets = []
    for s in [l,r]:
        targets.append((y+dy[s], x+dx[s], 7))
        targets.append((y+dy[s]*2, x+dx[s]*2, 2))
        targets.append((y+dy[s]+dy[d], x+dx[s]+dx[d], 10))
        targets.append((y+dy[s]+dy[b], x+dx[s]+dx[b], 1))
    targets.append((y+dy[d]*2, x+dx[d]*2, 5))

    moved = 0
    for ty,tx,per in targets:
        tmp = amount*per//100
        moved += tmp
        if in_range(ty,tx):
            graph[ty][tx] += tmp
        else:
            out += tmp

    ay, ax = y+dy[d], x+dx[d]
    if in_range(ay,ax):
        graph[ay][ax] += amount-moved
    else:
        out += amount-moved
    return out

n = int(input())
graph = [list(map(int,input().split())) for _ in range(n)]
visited = [[False]*n for _ in range(n)]

q = deque()
q.append((n//2,n//2,-1))
visited[n//2][n//2] = True
result = 0
while q:
    y,x,d = q.popleft()
    if y==0 and x==0:
        break
    nd = (d+1)%4
    ny,nx = y+dy[nd], x+dx[nd]
    if visited[ny][nx]: # 못 꺾으면 직진
        nd = d
        ny,nx = y+dy[nd], x+dx[nd]
    visited[ny][nx] = True
    result += spread(ny,nx,nd)
    q.append((ny,nx,nd))

print(result)
