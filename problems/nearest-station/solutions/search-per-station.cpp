#include <bits/stdc++.h>
using namespace std;

// Slow: a whole search from each station.
const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> town(n);
    for (string& row : town) cin >> row;
    vector<vector<int>> dist(n, vector<int>(m, -1));
    for (int sr = 0; sr < n; sr++)
        for (int sc = 0; sc < m; sc++) {
            if (town[sr][sc] != 'S') continue;
            vector<vector<int>> from(n, vector<int>(m, -1));
            queue<pair<int, int>> todo;
            from[sr][sc] = 0;
            todo.push({sr, sc});
            while (!todo.empty()) {
                auto [r, c] = todo.front();
                todo.pop();
                if (dist[r][c] == -1 || from[r][c] < dist[r][c]) dist[r][c] = from[r][c];
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                    if (town[nr][nc] == '#' || from[nr][nc] != -1) continue;
                    from[nr][nc] = from[r][c] + 1;
                    todo.push({nr, nc});
                }
            }
        }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << " ";
        cout << "\n";
    }
}
