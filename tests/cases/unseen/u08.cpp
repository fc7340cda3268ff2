#include <bits/stdc++.h>
#define PAD 2
using namespace std;

int N;
int sand[510][510]; // 바깥 두 칸은 여백
int cy, cx;
const int ratio_[9] = {5, 10, 10, 2, 7, 7, 2, 1, 1};
const int fw[9] = {2, 1, 1, 0, 0, 0, 0, -1, -1};
const int sd[9] = {0, -1, 1, -2, -1, 1, 2, -1, 1};

void go(int vy, int vx, int cnt)
{
    while (cnt--)
    {
        cy += vy;
        cx += vx;
        int total = sand[cy][cx];
        int alpha = total;
        for (int i = 0; i < 9; i++)
        {
            int ny = cy + vy * fw[i] + vx * sd[i];
            int nx = cx + vx * fw[i] + vy * sd[i];
            int part = total * ratio_[i] / 100;
            sand[ny][nx] += part;
            alpha -= part;
        }
        sand[cy + vy][cx + vx] += alpha;
        sand[cy][cx] = 0;
    }
}

int getSum()
{
    int sum = 0;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < N; j++)
        {
            sum += sand[i + PAD][j + PAD];
        }
    }
    return sum;
}

int main()
{
    cin >> N;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < N; j++)
        {
            cin >> sand[i + PAD][j + PAD];
        }
    }
    int before = getSum();
    cy = N / 2 + PAD;
    cx = N / 2 + PAD;
    for (int k = 1; k < N; k += 2)
    {
        go(0, -1, k);
        go(1, 0, k);
        go(0, 1, k + 1);
        go(-1, 0, k + 1);
    }
    go(0, -1, N - 1);
    int after = getSum();
    cout << before - after << endl;
    return 0;
}
