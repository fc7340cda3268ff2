def rotate_90(arr):
    # 반시계
    return list(reversed(list(zip(*arr))))

def solution(n, board):
    p = [[0, 0, 2, 0, 0],
         [0, 10, 7, 1, 0],
         [5, 0, 0, 0, 0],
         [0, 10, 7, 1, 0],
         [0, 0, 2, 0, 0]]
    masks = [p]
    for _ in range(3):
        masks.append(rotate_90(masks[-1]))

    delta = [(0,-1),(1,0),(0,1),(-1,0)]
    visited = [[False]*n for _ in range(n)]
    r = c = n//2
    visited[r][c] = True
    d = -1
    before = sum(map(sum, board))

    while (r, c) != (0, 0):
        nd = (d+1) % 4
        # 꺾을 수 있으면 꺾는다
        if not visited[r+delta[nd][0]][c+delta[nd][1]]:
            d = nd
        r, c = r+delta[d][0], c+delta[d][1]
        visited[r][c] = True

        cur = board[r][c]
        board[r][c] = 0
        remain = cur
        for i in range(5):
            for j in range(5):
                s = cur * masks[d][i][j] // 100
                remain -= s
                if 0 <= r+i-2 < n and 0 <= c+j-2 < n:
                    board[r+i-2][c+j-2] += s
        ar, ac = r+delta[d][0], c+delta[d][1]
        if 0 <= ar < n and 0 <= ac < n:
            board[ar][ac] += remain

    return before - sum(map(sum, board))

if __name__ == "__main__":
    n = int(input())
    board = []
    for _ in range(n):
        board.append(list(map(int, input().split())))
    print(solution(n, board))
