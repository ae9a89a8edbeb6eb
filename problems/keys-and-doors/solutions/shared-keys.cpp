#include <bits/stdc++.h>
using namespace std;

// Wrong: all paths share one set of keys.
const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
bool seen[100][100][64];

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
    queue<array<int, 3>> todo;
    int held = 0;
    seen[sr][sc][0] = true;
    todo.push({sr, sc, 0});
    while (!todo.empty()) {
        auto [r, c, steps] = todo.front();
        todo.pop();
        if (r == tr && c == tc) {
            cout << steps << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || grid[nr][nc] == '#') continue;
            char cell = grid[nr][nc];
            if (cell >= 'A' && cell <= 'F' && !(held >> (cell - 'A') & 1)) continue;
            if (cell >= 'a' && cell <= 'f') held |= 1 << (cell - 'a');
            if (seen[nr][nc][held]) continue;
            seen[nr][nc][held] = true;
            todo.push({nr, nc, steps + 1});
        }
    }
    cout << "-1\n";
}
