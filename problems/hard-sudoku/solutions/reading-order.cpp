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

void erase(int cell) {
    int keep = ~(1 << board[cell]);
    board[cell] = 0;
    inRow[cell / 9] &= keep;
    inColumn[cell % 9] &= keep;
    inBox[boxOf(cell)] &= keep;
}

bool solve(int cell) {
    if (cell == 81) return true;
    if (board[cell]) return solve(cell + 1);
    int open = candidates(cell);
    for (int digit = 1; digit <= 9; digit++) {
        if (!(open >> digit & 1)) continue;
        put(cell, digit);
        if (solve(cell + 1)) return true;
        erase(cell);
    }
    return false;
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
        solve(0);
        for (int cell = 0; cell < 81; cell++) cout << board[cell] << (cell % 9 == 8 ? "\n" : " ");
    }
}
