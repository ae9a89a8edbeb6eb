#include <bits/stdc++.h>
using namespace std;

int n, m;
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

void go(int board[], int x, int y, int step) {
    board[x * m + y] = step;
    if (step == n * m) {
        for (int i = 0; i < n * m; i++) cout << board[i] << (i % m == m - 1 ? "\n" : " ");
        cout << "\n";
    }
    for (int d = 0; d < 8; d++) {
        int a = x + dx[d], b = y + dy[d];
        if (a >= 0 && a < n && b >= 0 && b < m && board[a * m + b] == 0) go(board, a, b, step + 1);
    }
    board[x * m + y] = 0;
}

int main() {
    int r, c;
    cin >> n >> m >> r >> c;
    int board[25];
    for (int i = 0; i <= n * m; i++)
        board[i] = 0;
    go(board, r - 1, c - 1, 1);
    return 0;
}
