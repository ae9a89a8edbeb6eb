#include <bits/stdc++.h>
using namespace std;

int n;
vector<string> board;
bool taken[10], rising[20], falling[20];

// Mistake: filling the columns in turn finds the boards in another order.
void place(int column) {
    if (column == n) {
        for (const string &line : board) cout << line << '\n';
        cout << '\n';
        return;
    }
    for (int row = 0; row < n; row++) {
        if (taken[row] || rising[row + column] || falling[row - column + n]) continue;
        taken[row] = rising[row + column] = falling[row - column + n] = true;
        board[row][column] = 'Q';
        place(column + 1);
        board[row][column] = '.';
        taken[row] = rising[row + column] = falling[row - column + n] = false;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    board.assign(n, string(n, '.'));
    place(0);
}
