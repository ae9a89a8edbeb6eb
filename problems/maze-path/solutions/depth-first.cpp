#include <bits/stdc++.h>
using namespace std;

// Wrong: a stack finds some path, not a shortest one.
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
    vector<vector<int>> last(n, vector<int>(m, -1));
    stack<pair<int, int>> todo;
    grid[sr][sc] = '#';
    todo.push({sr, sc});
    while (!todo.empty()) {
        auto [r, c] = todo.top();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || grid[nr][nc] == '#') continue;
            grid[nr][nc] = '#';
            last[nr][nc] = d;
            todo.push({nr, nc});
        }
    }
    if (last[tr][tc] == -1) {
        cout << "-1\n";
        return 0;
    }
    string path;
    while (tr != sr || tc != sc) {
        int d = last[tr][tc];
        path += "UDLR"[d];
        tr -= DR[d], tc -= DC[d];
    }
    reverse(path.begin(), path.end());
    cout << path.size() << "\n" << path << "\n";
}
