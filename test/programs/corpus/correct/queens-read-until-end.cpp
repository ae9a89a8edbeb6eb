#include <bits/stdc++.h>
using namespace std;

void search(vector<string> &board, size_t row, unsigned cols, unsigned left, unsigned right) {
    if (row == board.size()) {
        for (auto &line : board) {
            for (int i = 0; line[i] != '\0'; i++) putchar(line[i]);
            putchar('\n');
        }
        putchar('\n');
        return;
    }
    unsigned open = ~(cols | left | right) & (-1u >> (32 - board.size()));
    while (open) {
        unsigned bit = open & -open;
        open -= bit;
        char &square = board[row][__builtin_ctz(bit)];
        square = 'Q';
        search(board, row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
        square = '.';
    }
}

int main() {
    int n;
    while (cin >> n) {
        vector<string> board(n, string(n, '.'));
        search(board, 0, 0, 0, 0);
    }
}
