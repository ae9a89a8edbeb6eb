#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, height[100][100], memo[100][100];

int longest(int r, int c) {
    if (memo[r][c]) return memo[r][c];
    int best = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (height[nr][nc] < height[r][c]) best = max(best, 1 + longest(nr, nc));
    }
    return memo[r][c] = best;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> height[r][c];
    int topRow = 0, topColumn = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (height[r][c] > height[topRow][topColumn]) topRow = r, topColumn = c;
    cout << longest(topRow, topColumn) << "\n";
}
