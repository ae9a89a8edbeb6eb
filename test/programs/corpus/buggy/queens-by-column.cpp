#include <bits/stdc++.h>
using namespace std;

int n;
vector<string> board;
bool rowUsed[10], diagA[20], diagB[20];

void put(int c) {
    if (c == n) {
        for (const string &s : board) cout << s << "\n";
        cout << "\n";
        return;
    }
    for (int r = 0; r < n; r++) {
        if (rowUsed[r] || diagA[r + c] || diagB[r - c + n]) continue;
        rowUsed[r] = diagA[r + c] = diagB[r - c + n] = true;
        board[r][c] = 'Q';
        put(c + 1);
        board[r][c] = '.';
        rowUsed[r] = diagA[r + c] = diagB[r - c + n] = false;
    }
}

int main() {
    cin >> n;
    board.assign(n, string(n, '.'));
    put(0);
    return 0;
}
