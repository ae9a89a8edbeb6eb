#include <bits/stdc++.h>
using namespace std;

// Slow: sweeps the whole grid until nothing improves.
const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    int sr = 0, sc = 0, tr = 0, tc = 0;
    for (int r = 0; r < n; r++) {
        cin >> grid[r];
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == 'S') sr = r, sc = c;
            if (grid[r][c] == 'T') tr = r, tc = c;
        }
    }
    vector<vector<int>> cost(n, vector<int>(m, n + m));
    cost[sr][sc] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                    int through = cost[r][c] + (grid[nr][nc] == '#');
                    if (through < cost[nr][nc]) cost[nr][nc] = through, changed = true;
                }
    }
    cout << cost[tr][tc] << "\n";
}
