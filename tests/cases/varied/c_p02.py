n = int(input())
desert = []
for _ in range(n):
    desert.append(list(map(int,input().split())))

def rotate_90(proportion):
    new_proportion = list(reversed(list(zip(*proportion))))
    return new_proportion

p = [[0, 0, 0.02, 0, 0],
     [0, 0.1, 0.07, 0.01, 0],
     [0.05, 0, 0, 0, 0],
     [0, 0.1, 0.07, 0.01, 0],
     [0, 0, 0.02, 0, 0]]
p1 = rotate_90(p)
p2 = rotate_90(p1)
p3 = rotate_90(p2)
proportions = [p, p1, p2, p3]
alphas = [(2, 1), (3, 2), (2, 3), (1, 2)]
delta = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # 좌 하 우 상

def solution():
    outer_sand = 0
    tr = n//2
    tc = n//2
    curl = 0     # 현재 방향
    turning = 2  # 2로 나눈 몫만큼 직진
    now = 0
    proportion = proportions[0]

    while not (tr == 0 and tc == 0):
        #1. 토네이도 이동
        tr += delta[curl][0]
        tc += delta[curl][1]
        now += 1
        sand = desert[tr][tc]
        desert[tr][tc] = 0
        left = sand

        #2. 모래 이동
        for r in range(5):
            for c in range(5):
                now_sand = int(proportion[r][c] * sand)
                left -= now_sand
                if 0 <= tr+r-2 < n and 0 <= tc+c-2 < n:
                    desert[tr+r-2][tc+c-2] += now_sand
                else:
                    outer_sand += now_sand

        #3. 알파
        ar = tr + alphas[curl][0] - 2
        ac = tc + alphas[curl][1] - 2
        if 0 <= ar < n and 0 <= ac < n:
            desert[ar][ac] += left
        else:
            outer_sand += left

        #4. 방향 전환
        if now == turning//2:
            curl = (curl+1) % 4
            proportion = proportions[curl]
            turning += 1
            now = 0
    print(outer_sand)

solution()
