#include <bits/stdc++.h>
using namespace std;

// 0-1 BFS with a deque. No cell costs as much as n + m.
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
    deque<pair<int, int>> todo;
    cost[sr][sc] = 0;
    todo.push_back({sr, sc});
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop_front();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            int wall = grid[nr][nc] == '#';
            if (cost[r][c] + wall >= cost[nr][nc]) continue;
            cost[nr][nc] = cost[r][c] + wall;
            if (wall) todo.push_back({nr, nc});
            else todo.push_front({nr, nc});
        }
    }
    cout << cost[tr][tc] << "\n";
}
