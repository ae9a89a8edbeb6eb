#include <bits/stdc++.h>
using namespace std;

int g[10][10];
vector<pair<int, int>> blanks;

bool can(int r, int c, int v) {
    int top = (r - 1) / 3 * 3 + 1, left = (c - 1) / 3 * 3 + 1;
    for (int i = 0; i < 9; i++)
        if (g[r][i + 1] == v || g[i + 1][c] == v || g[top + i / 3][left + i % 3] == v) return false;
    return true;
}

bool work(size_t k) {
    if (k == blanks.size()) return true;
    auto [r, c] = blanks[k];
    for (int v = 1; v <= 9; v++)
        if (can(r, c, v)) {
            g[r][c] = v;
            if (work(k + 1)) return true;
            g[r][c] = 0;
        }
    return false;
}

int main() {
    for (int i = 1; i <= 9; i++)
        for (int j = 1; j <= 9; j++) {
            scanf("%d", &g[i][j]);
            if (!g[i][j]) blanks.push_back({i, j});
        }
    work(0);
    for (int i = 1; i < 9; i++) {
        for (int j = 1; j <= 9; j++) printf("%d ", g[i][j]);
        puts("");
    }
    return 0;
}
