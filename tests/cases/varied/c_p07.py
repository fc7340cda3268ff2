# https://www.acmicpc.net/problem/20057
# pypy3 제출

def put(r, c, v):
    global total
    if r < 0 or c < 0 or r > size-1 or c > size-1:
        total += v
        return
    maps[r][c] += v

def tornado(r, c, way):
    # r, c 는 y 위치
    m = maps[r][c]
    maps[r][c] = 0
    p1, p2, p5, p7, p10 = int(m*0.01), int(m*0.02), int(m*0.05), int(m*0.07), int(m*0.1)
    alpha = m - (p1*2 + p2*2 + p7*2 + p10*2 + p5)
    if way == 0: # 왼쪽
        put(r-1, c+1, p1); put(r+1, c+1, p1)
        put(r-1, c, p7); put(r+1, c, p7)
        put(r-2, c, p2); put(r+2, c, p2)
        put(r-1, c-1, p10); put(r+1, c-1, p10)
        put(r, c-2, p5)
        put(r, c-1, alpha)
    elif way == 1: # 아래
        put(r-1, c-1, p1); put(r-1, c+1, p1)
        put(r, c-1, p7); put(r, c+1, p7)
        put(r, c-2, p2); put(r, c+2, p2)
        put(r+1, c-1, p10); put(r+1, c+1, p10)
        put(r+2, c, p5)
        put(r+1, c, alpha)
    elif way == 2: # 오른쪽
        put(r-1, c-1, p1); put(r+1, c-1, p1)
        put(r-1, c, p7); put(r+1, c, p7)
        put(r-2, c, p2); put(r+2, c, p2)
        put(r-1, c+1, p10); put(r+1, c+1, p10)
        put(r, c+2, p5)
        put(r, c+1, alpha)
    else: # 위
        put(r+1, c-1, p1); put(r+1, c+1, p1)
        put(r, c-1, p7); put(r, c+1, p7)
        put(r, c-2, p2); put(r, c+2, p2)
        put(r-1, c-1, p10); put(r-1, c+1, p10)
        put(r-2, c, p5)
        put(r-1, c, alpha)

if __name__ == "__main__":
    size = int(input())
    maps = [[int(v) for v in input().split()] for i in range(size)]
    total = 0
    row = col = (size-1)//2
    step = 1
    while step < size:
        for i in range(step):
            col -= 1
            tornado(row, col, 0)
        for i in range(step):
            row += 1
            tornado(row, col, 1)
        step += 1
        for i in range(step):
            col += 1
            tornado(row, col, 2)
        for i in range(step):
            row -= 1
            tornado(row, col, 3)
        step += 1
    # 마지막 한 줄
    for i in range(size-1):
        col -= 1
        tornado(row, col, 0)
    print(total)
