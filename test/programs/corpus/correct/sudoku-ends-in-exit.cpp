#include <bits/stdc++.h>
using namespace std;

int g[81], rows[9], cols[9], boxes[9];

int finish() {
    for (int p = 0; p < 81; p++) printf("%d%c", g[p], p % 9 == 8 ? '\n' : ' ');
    exit(0);
}

void flip(int p, int v) {
    rows[p / 9] ^= 1 << v;
    cols[p % 9] ^= 1 << v;
    boxes[p / 27 * 3 + p % 9 / 3] ^= 1 << v;
}

void dfs(int p) {
    while (p < 81 && g[p]) p++;
    if (p == 81) finish();
    int taken = rows[p / 9] | cols[p % 9] | boxes[p / 27 * 3 + p % 9 / 3];
    for (int v = 1; v <= 9; v++) {
        if (taken >> v & 1) continue;
        flip(p, g[p] = v);
        dfs(p + 1);
        flip(p, v);
        g[p] = 0;
    }
}

int main() {
    for (int p = 0; p < 81; p++) {
        scanf("%d", g + p);
        if (g[p]) flip(p, g[p]);
    }
    dfs(0);
}
