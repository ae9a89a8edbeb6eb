#include <bits/stdc++.h>
using namespace std;

int board[81], inRow[9], inColumn[9], inBox[9];

int boxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }
int candidates(int cell) { return 1022 & ~(inRow[cell / 9] | inColumn[cell % 9] | inBox[boxOf(cell)]); }

void put(int cell, int digit) {
    board[cell] = digit;
    inRow[cell / 9] |= 1 << digit;
    inColumn[cell % 9] |= 1 << digit;
    inBox[boxOf(cell)] |= 1 << digit;
}

void solve() {
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell] || __builtin_popcount(candidates(cell)) != 1) continue;
            put(cell, __builtin_ctz(candidates(cell)));
            changed = true;
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        for (int i = 0; i < 9; i++) inRow[i] = inColumn[i] = inBox[i] = 0;
        for (int cell = 0; cell < 81; cell++) {
            cin >> board[cell];
            if (board[cell]) put(cell, board[cell]);
        }
        solve();
        for (int cell = 0; cell < 81; cell++) cout << board[cell] << (cell % 9 == 8 ? "\n" : " ");
    }
}
