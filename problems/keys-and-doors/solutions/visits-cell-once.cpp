#include <bits/stdc++.h>
using namespace std;

// Wrong: never returns to a cell, even with a new key.
const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
bool seen[100][100];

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
    queue<array<int, 4>> todo;
    seen[sr][sc] = true;
    todo.push({sr, sc, 0, 0});
    while (!todo.empty()) {
        auto [r, c, keys, steps] = todo.front();
        todo.pop();
        if (r == tr && c == tc) {
            cout << steps << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d], held = keys;
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || grid[nr][nc] == '#') continue;
            char cell = grid[nr][nc];
            if (cell >= 'A' && cell <= 'F' && !(held >> (cell - 'A') & 1)) continue;
            if (cell >= 'a' && cell <= 'f') held |= 1 << (cell - 'a');
            if (seen[nr][nc]) continue;
            seen[nr][nc] = true;
            todo.push({nr, nc, held, steps + 1});
        }
    }
    cout << "-1\n";
}
