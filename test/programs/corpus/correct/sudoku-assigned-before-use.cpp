#include <bits/stdc++.h>
using namespace std;

int options(int s[9][9], int r, int c) {
    int seen = 0;
    for (int i = 0; i < 9; i++) seen |= 1 << s[r][i] | 1 << s[i][c] | 1 << s[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3];
    return ~seen & 0x3fe;
}

bool solve(int s[9][9]) {
    int bestRow, bestCol, bestMask;
    int fewest = 10;
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            if (s[r][c]) continue;
            int mask = options(s, r, c);
            if (__builtin_popcount(mask) < fewest) {
                fewest = __builtin_popcount(mask);
                bestRow = r, bestCol = c, bestMask = mask;
            }
        }
    if (fewest == 10) return true;
    for (int v = 1; v <= 9; v++)
        if (bestMask >> v & 1) {
            s[bestRow][bestCol] = v;
            if (solve(s)) return true;
        }
    s[bestRow][bestCol] = 0;
    return false;
}

int main() {
    int s[9][9], i, j;
    for (i = 0; i < 9; i++)
        for (j = 0; j < 9; j++) cin >> s[i][j];
    solve(s);
    for (i = 0; i < 9; i++)
        for (j = 0; j < 9; j++) cout << s[i][j] << (j < 8 ? " " : "\n");
    return 0;
}
