#include <bits/stdc++.h>
using namespace std;

const int DX[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int DY[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

int n, m, board[6][6];

void jump(int x, int y, int step) {
    board[x][y] = step;
    if (step == n * m) {
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= m; c++) cout << board[r][c] << ' ';
            cout << '\n';
        }
        cout << '\n';
        exit(0);  // Mistake: there may be more tours.
    }
    for (int k = 0; k < 8; k++) {
        int nx = x + DX[k], ny = y + DY[k];
        if (nx >= 1 && nx <= n && ny >= 1 && ny <= m && board[nx][ny] == 0) jump(nx, ny, step + 1);
    }
    board[x][y] = 0;
}

int main() {
    int r, c;
    cin >> n >> m >> r >> c;
    jump(r, c, 1);
}
