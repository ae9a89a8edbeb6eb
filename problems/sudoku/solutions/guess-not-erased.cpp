#include <bits/stdc++.h>
using namespace std;

int grid[9][9];

bool fits(int row, int column, int digit) {
    for (int i = 0; i < 9; i++) {
        if (grid[row][i] == digit || grid[i][column] == digit) return false;
        if (grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit) return false;
    }
    return true;
}

bool solve(int cell) {
    if (cell == 81) return true;
    int row = cell / 9, column = cell % 9;
    if (grid[row][column] != 0) return solve(cell + 1);
    for (int digit = 1; digit <= 9; digit++) {
        if (!fits(row, column, digit)) continue;
        grid[row][column] = digit;
        if (solve(cell + 1)) return true;
        // Mistake: the failed guess stays, and later passes for a given digit.
    }
    return false;
}

int main() {
    for (auto &row : grid)
        for (int &digit : row) cin >> digit;
    solve(0);
    for (auto &row : grid) {
        for (int digit : row) cout << digit << ' ';
        cout << '\n';
    }
}
