#include <bits/stdc++.h>
using namespace std;

int n, pos[11];
int col[11], d1[11], d2[25];

void dfs(int r) {
    if (r > n) {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) putchar(pos[i] == j ? 'Q' : '.');
            putchar('\n');
        }
        putchar('\n');
        return;
    }
    for (int c = 1; c <= n; c++) {
        if (col[c] || d1[r + c] || d2[r - c + n]) continue;
        pos[r] = c;
        col[c] = d1[r + c] = d2[r - c + n] = 1;
        dfs(r + 1);
        col[c] = d1[r + c] = d2[r - c + n] = 0;
    }
}

int main() {
    scanf("%d", &n);
    dfs(1);
    return 0;
}
