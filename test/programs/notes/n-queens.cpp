#include <bits/stdc++.h>
using namespace std;

const int MAXN = 10;

int n;
int queen[MAXN + 1];
int usedCol[MAXN + 1], usedSum[2 * MAXN + 1], usedDiff[2 * MAXN + 1];

void place(int row) {
    if (row == n + 1) {
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) putchar(queen[r] == c ? 'Q' : '.');
            putchar('\n');
        }
        putchar('\n');
        return;
    }
    for (int c = 1; c <= n; c++) {
        if (usedCol[c] || usedSum[row + c] || usedDiff[c - row + n]) continue;
        queen[row] = c;
        usedCol[c] = usedSum[row + c] = usedDiff[c - row + n] = 1;
        place(row + 1);
        usedCol[c] = usedSum[row + c] = usedDiff[c - row + n] = 0;
    }
}

int main() {
    cin >> n;
    place(1);
    return 0;
}
