import sys
sys.stdin = open('input.txt', 'r')

di = [0, 1, 0, -1]
dj = [-1, 0, 1, 0]

#       2%  10%  7%  1%  5% 10% 7% 1% 2%  a
wi = [[-2, -1, -1, -1, 0, 1, 1, 1, 2, 0],
      [0, 1, 0, -1, 2, 1, 0, -1, 0, 1],
      [2, 1, 1, 1, 0, -1, -1, -1, -2, 0],
      [0, -1, 0, 1, -2, -1, 0, 1, 0, -1]]
wj = [[0, -1, 0, 1, -2, -1, 0, 1, 0, -1],
      [-2, -1, -1, -1, 0, 1, 1, 1, 2, 0],
      [0, 1, 0, -1, 2, 1, 0, -1, 0, 1],
      [2, 1, 1, 1, 0, -1, -1, -1, -2, 0]]
mul = [2, 10, 7, 1, 5, 10, 7, 1, 2, 0]

N = int(input())
arr = [list(map(int, input().split())) for _ in range(N)]

ci = cj = N // 2
cnt_mx = 1
ans = cnt = flag = dr = 0
while (ci, cj) != (0, 0):
    ci, cj = ci + di[dr], cj + dj[dr]

    # [1] ci,cj 기준 모래 날리기
    if arr[ci][cj] > 0:
        val = arr[ci][cj]
        arr[ci][cj] = sm = 0
        for k in range(10):
            ni, nj = ci + wi[dr][k], cj + wj[dr][k]
            t = (val * mul[k]) // 100
            if k == 9:
                t = val - sm
            if 0 <= ni < N and 0 <= nj < N:
                arr[ni][nj] += t
            else:
                ans += t
            sm += t

    # [2] 달팽이
    cnt += 1
    if cnt == cnt_mx:
        cnt = 0
        dr = (dr + 1) % 4
        if flag == 0:
            flag = 1
        else:
            flag = 0
            cnt_mx += 1
    # for l in arr: print(l)
print(ans)
