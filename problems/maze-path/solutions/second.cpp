#include <bits/stdc++.h>
using namespace std;

// Measures distances from T, then walks from S to ever nearer cells.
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
    vector<vector<int>> dist(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    dist[tr][tc] = 0;
    q.push({tr, tc});
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (grid[nr][nc] == '#' || dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    cout << dist[sr][sc] << "\n";
    while (dist[sr][sc] > 0) {
        for (int d = 3; d >= 0; d--) {
            int nr = sr + DR[d], nc = sc + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || dist[nr][nc] != dist[sr][sc] - 1) continue;
            cout << "UDLR"[d];
            sr = nr, sc = nc;
            break;
        }
    }
    cout << "\n";
}
