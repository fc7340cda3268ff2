#include <cstdio>
#include <vector>
using namespace std;

struct Spot {
    int r, c, p;
};

int n;
vector<vector<int>> a;
vector<Spot> fan = {
    {-2, 0, 2}, {-1, -1, 10}, {-1, 0, 7}, {-1, 1, 1}, {0, -2, 5},
    {1, -1, 10}, {1, 0, 7}, {1, 1, 1}, {2, 0, 2}};
int hr = 0, hc = -1;

bool isOut(int r, int c) {
    return r < 0 || c < 0 || r >= n || c >= n;
}

void turnLeft() {
    for (auto &s : fan) {
        int old = s.r;
        s.r = -s.c;
        s.c = old;
    }
    int keep = hr;
    hr = -hc;
    hc = keep;
}

int gust(int r, int c) {
    int fell = 0;
    int whole = a[r][c];
    int sum = 0;
    for (const Spot &s : fan) {
        int q = whole * s.p / 100;
        sum += q;
        if (isOut(r + s.r, c + s.c)) {
            fell += q;
            continue;
        }
        a[r + s.r][c + s.c] += q;
    }
    int alpha = whole - sum;
    if (isOut(r + hr, c + hc)) fell += alpha;
    else a[r + hr][c + hc] += alpha;
    a[r][c] = 0;
    return fell;
}

int main() {
    scanf("%d", &n);
    a.assign(n, vector<int>(n, 0));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &a[i][j]);

    long long ans = 0;
    int r = n / 2, c = n / 2;
    int goal = 1, walked = 0, turns = 0;
    while (r != 0 || c != 0) {
        r += hr;
        c += hc;
        if (isOut(r, c)) break;
        ans += gust(r, c);
        walked++;
        if (walked == goal) {
            walked = 0;
            turnLeft();
            turns++;
            if (turns % 2 == 0) goal++;
        }
    }
    printf("%lld\n", ans);
    return 0;
}
