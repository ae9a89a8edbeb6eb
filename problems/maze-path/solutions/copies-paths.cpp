#include <bits/stdc++.h>
using namespace std;

// Slow: every queue entry carries a copy of its whole path.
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
    queue<tuple<int, int, string>> todo;
    grid[sr][sc] = '#';
    todo.push({sr, sc, ""});
    while (!todo.empty()) {
        auto [r, c, path] = todo.front();
        todo.pop();
        if (r == tr && c == tc) {
            cout << path.size() << "\n" << path << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || grid[nr][nc] == '#') continue;
            grid[nr][nc] = '#';
            string longer = path + "UDLR"[d];
            auto entry = make_tuple(nr, nc, longer);
            todo.push(entry);
        }
    }
    cout << "-1\n";
}
