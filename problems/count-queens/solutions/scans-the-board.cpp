#include <bits/stdc++.h>
using namespace std;

int n, total;
vector<string> board;

bool safe(int row, int column) {
    int attackers = 0;
    for (int r = 0; r < row; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] == 'Q' && (c == column || abs(c - column) == row - r)) attackers++;
    return attackers == 0;
}

void place(int row) {
    if (row == n) {
        total++;
        return;
    }
    for (int column = 0; column < n; column++) {
        if (!safe(row, column)) continue;
        board[row][column] = 'Q';
        place(row + 1);
        board[row][column] = '.';
    }
}

int main() {
    cin >> n;
    board.assign(n, string(n, '.'));
    place(0);
    cout << total << "\n";
}
