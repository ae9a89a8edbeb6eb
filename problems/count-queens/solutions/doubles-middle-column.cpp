#include <bits/stdc++.h>
using namespace std;

int full;

int place(int columns, int left, int right) {
    if (columns == full) return 1;
    int ways = 0;
    for (int open = full & ~(columns | left | right); open; open &= open - 1) {
        int bit = open & -open;
        ways += place(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return ways;
}

int main() {
    int n, total = 0;
    cin >> n;
    full = (1 << n) - 1;
    for (int column = 0; column < (n + 1) / 2; column++) {
        int bit = 1 << column;
        total += 2 * place(bit, bit << 1, bit >> 1);
    }
    cout << total << "\n";
}
