#include <bits/stdc++.h>
using namespace std;

// Every diagonal has a fixed bit, and a shift lines the diagonals up with the row's columns.
int n;

int place(int row, unsigned columns, unsigned sums, unsigned differences) {
    if (row == n) return 1;
    unsigned attacked = columns | (sums >> row) | (differences >> (n - row));
    unsigned open = ~attacked & ((1u << n) - 1);
    int ways = 0;
    while (open != 0) {
        unsigned bit = open & -open;
        open ^= bit;
        ways += place(row + 1, columns | bit, sums | (bit << row), differences | (bit << (n - row)));
    }
    return ways;
}

int main() {
    cin >> n;
    cout << place(0, 0, 0, 0) << "\n";
}
