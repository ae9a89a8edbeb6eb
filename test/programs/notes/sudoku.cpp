#include <bits/stdc++.h>
using namespace std;

int grid[9][9];
bool inRow[9][10], inCol[9][10], inBox[9][10];

void mark(int r, int c, int d, bool used) {
    inRow[r][d] = inCol[c][d] = inBox[r / 3 * 3 + c / 3][d] = used;
}

// Keeps searching after the solution is printed.
void solve(int pos) {
    if (pos == 81) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) printf("%d ", grid[r][c]);
            printf("\n");
        }
        return;
    }
    int r = pos / 9, c = pos % 9;
    if (grid[r][c]) {
        solve(pos + 1);
        return;
    }
    for (int d = 1; d <= 9; d++) {
        if (inRow[r][d] || inCol[c][d] || inBox[r / 3 * 3 + c / 3][d]) continue;
        grid[r][c] = d;
        mark(r, c, d, true);
        solve(pos + 1);
        mark(r, c, d, false);
        grid[r][c] = 0;
    }
}

int main() {
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            cin >> grid[r][c];
            if (grid[r][c]) mark(r, c, grid[r][c], true);
        }
    solve(0);
    return 0;
}
