#include <stdio.h>

int g[9][9];

int fits(int r, int c, int v) {
    for (int i = 0; i < 9; i++) {
        if (g[r][i] == v || g[i][c] == v) return 0;
        if (g[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == v) return 0;
    }
    return 1;
}

int solve(int p) {
    if (p == 81) return 1;
    int r = p / 9;
    int c = p % r;
    if (g[r][c]) return solve(p + 1);
    for (int v = 1; v <= 9; v++) {
        if (!fits(r, c, v)) continue;
        g[r][c] = v;
        if (solve(p + 1)) return 1;
        g[r][c] = 0;
    }
    return 0;
}

int main(void) {
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++) scanf("%d", &g[i][j]);
    solve(0);
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++) printf("%d%c", g[i][j], j == 8 ? '\n' : ' ');
    return 0;
}
