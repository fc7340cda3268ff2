n = int(input())
graph = [list(map(int,input().split())) for i in range(n)]

# 왼쪽
d0 = [[-2,0,0.02],
      [-1,-1,0.10],
      [-1,0,0.07],
      [-1,1,0.01],
      [0,-2,0.05],
      [1,-1,0.10],
      [1,0,0.07],
      [1,1,0.01],
      [2,0,0.02]]
# 아래
d1 = [[-1,-1,0.01],
      [-1,1,0.01],
      [0,-2,0.02],
      [0,-1,0.07],
      [0,1,0.07],
      [0,2,0.02],
      [1,-1,0.10],
      [1,1,0.10],
      [2,0,0.05]]
# 오른쪽
d2 = [[-2,0,0.02],
      [-1,-1,0.01],
      [-1,0,0.07],
      [-1,1,0.10],
      [0,2,0.05],
      [1,-1,0.01],
      [1,0,0.07],
      [1,1,0.10],
      [2,0,0.02]]
# 위
d3 = [[-2,0,0.05],
      [-1,-1,0.10],
      [-1,1,0.10],
      [0,-2,0.02],
      [0,-1,0.07],
      [0,1,0.07],
      [0,2,0.02],
      [1,-1,0.01],
      [1,1,0.01]]
dic = {0:d0, 1:d1, 2:d2, 3:d3}
dx = [0,1,0,-1]
dy = [-1,0,1,0]

dirs = []
k = 0
while len(dirs) < n*n:
    dirs.extend([k%4]*(k//2+1))
    k += 1

x,y = n//2,n//2
out = []
for d in dirs[:n*n-1]:
    x += dx[d]
    y += dy[d]
    if graph[x][y] == 0:
        continue
    moved = [(x+a, y+b, int(graph[x][y]*p)) for a,b,p in dic[d]]
    moved.append((x+dx[d], y+dy[d], graph[x][y]-sum(m[2] for m in moved)))
    graph[x][y] = 0
    for nx,ny,v in moved:
        if -1<nx<n and -1<ny<n:
            graph[nx][ny] += v
        else:
            out.append(v)
    # for g in graph:
    #     print(*g)
print(sum(out))
