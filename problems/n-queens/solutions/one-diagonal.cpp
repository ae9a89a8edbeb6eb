#include <bits/stdc++.h>
using namespace std;

int n;
vector<string> board;
bool taken[10], rising[20];  // Mistake: the falling diagonals are not checked.

void place(int row) {
    if (row == n) {
        for (const string &line : board) cout << line << '\n';
        cout << '\n';
        return;
    }
    for (int column = 0; column < n; column++) {
        if (taken[column] || rising[row + column]) continue;
        taken[column] = rising[row + column] = true;
        board[row][column] = 'Q';
        place(row + 1);
        board[row][column] = '.';
        taken[column] = rising[row + column] = false;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    board.assign(n, string(n, '.'));
    place(0);
}
