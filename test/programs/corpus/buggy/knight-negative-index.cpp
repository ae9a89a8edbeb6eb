#include <bits/stdc++.h>
using namespace std;

const int mv[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
int n, m, vis[10][10];

void show() {
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) printf("%3d", vis[i][j]);
        puts("");
    }
    puts("");
}

void dfs(int x, int y, int k) {
    if (k == n * m) {
        show();
        return;
    }
    for (int i = 0; i < 8; i++) {
        int tx = x + mv[i][0];
        int ty = y + mv[i][1];
        if (vis[tx][ty] == 0 && tx >= 1 && tx <= n && ty >= 1 && ty <= m) {
            vis[tx][ty] = k + 1;
            dfs(tx, ty, k + 1);
            vis[tx][ty] = 0;
        }
    }
}

int main() {
    int r, c;
    scanf("%d%d%d%d", &n, &m, &r, &c);
    vis[r][c] = 1;
    dfs(r, c, 1);
    return 0;
}
