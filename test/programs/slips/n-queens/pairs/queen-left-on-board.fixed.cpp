#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n;
vector<string> board;
bool col[12], d1[24], d2[24];

void put(int r) {
    if (r == n) {
        for (string &s : board) cout << s << "\n";
        cout << "\n";
        return;
    }
    for (int c = 0; c < n; c++) {
        if (!col[c] && !d1[r + c] && !d2[r - c + n]) {
            board[r][c] = 'Q';
            col[c] = d1[r + c] = d2[r - c + n] = true;
            put(r + 1);
            col[c] = d1[r + c] = d2[r - c + n] = false;
            board[r][c] = '.';
        }
    }
}

int main() {
    cin >> n;
    board.assign(n, string(n, '.'));
    put(0);
    return 0;
}
