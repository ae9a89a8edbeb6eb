#include <bits/stdc++.h>
using namespace std;

int grid[9][9];

vector<int> choices(int row, int column) {
    bool used[10] = {};
    for (int i = 0; i < 9; i++) {
        used[grid[row][i]] = true;
        used[grid[i][column]] = true;
        used[grid[row - row % 3 + i / 3][column - column % 3 + i % 3]] = true;
    }
    vector<int> digits;
    for (int digit = 1; digit <= 9; digit++)
        if (!used[digit]) digits.push_back(digit);
    return digits;
}

// Always fills the blank with the fewest choices.
bool solve() {
    int *best = nullptr;
    vector<int> fewest;
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            if (grid[row][column] != 0) continue;
            vector<int> digits = choices(row, column);
            if (!best || digits.size() < fewest.size()) {
                best = &grid[row][column];
                fewest = digits;
            }
        }
    }
    if (!best) return true;
    for (int digit : fewest) {
        *best = digit;
        if (solve()) return true;
    }
    *best = 0;
    return false;
}

int main() {
    for (auto &row : grid)
        for (int &digit : row) cin >> digit;
    solve();
    for (auto &row : grid)
        for (int column = 0; column < 9; column++) cout << row[column] << (column == 8 ? '\n' : ' ');
}
