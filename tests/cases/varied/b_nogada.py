# 그냥 노가다로 풂.. pypy 제출
N=int(input())
MAP=[[0]*(N+1)]+[[0]+list(map(int,input().split())) for _ in range(N)]
answer=0

def chk(i,j,m):
    global answer
    if 1<=i<=N and 1<=j<=N:
        MAP[i][j]+=m
    else:
        answer+=m
    return m

def wind(i,j,d):
    s=MAP[i][j]
    t=0
    if d=='left' or d=='right':
        f=-1 if d=='left' else 1
        t+=chk(i-1,j-f,s//100)
        t+=chk(i+1,j-f,s//100)
        t+=chk(i-1,j,s*7//100)
        t+=chk(i+1,j,s*7//100)
        t+=chk(i-2,j,s*2//100)
        t+=chk(i+2,j,s*2//100)
        t+=chk(i-1,j+f,s//10)
        t+=chk(i+1,j+f,s//10)
        t+=chk(i,j+2*f,s*5//100)
        chk(i,j+f,s-t)
    elif d=='down':
        t+=chk(i-1,j-1,s//100)
        t+=chk(i-1,j+1,s//100)
        t+=chk(i,j-1,s*7//100)
        t+=chk(i,j+1,s*7//100)
        t+=chk(i,j-2,s*2//100)
        t+=chk(i,j+2,s*2//100)
        t+=chk(i+1,j-1,s//10)
        t+=chk(i+1,j+1,s//10)
        t+=chk(i+2,j,s*5//100)
        chk(i+1,j,s-t)
    else:
        t+=chk(i+1,j-1,s//100)
        t+=chk(i+1,j+1,s//100)
        t+=chk(i,j-1,s*7//100)
        t+=chk(i,j+1,s*7//100)
        t+=chk(i,j-2,s*2//100)
        t+=chk(i,j+2,s*2//100)
        t+=chk(i-1,j-1,s//10)
        t+=chk(i-1,j+1,s//10)
        t+=chk(i-2,j,s*5//100)
        chk(i-1,j,s-t)
    MAP[i][j]=0

lo=hi=(N+1)//2
while lo>1:
    for j in range(hi-1,lo-2,-1):
        wind(lo,j,'left')
    lo-=1
    hi+=1
    for i in range(lo+2,hi+1):
        wind(i,lo,'down')
    for j in range(lo+1,hi+1):
        wind(hi,j,'right')
    for i in range(hi-1,lo-1,-1):
        wind(i,hi,'up')
for j in range(N-1,0,-1):
    wind(1,j,'left')
print(answer)
