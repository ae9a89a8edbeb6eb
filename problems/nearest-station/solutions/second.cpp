#include <bits/stdc++.h>
using namespace std;

// Grows rings round all the stations at once.
const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> town(n);
    for (string& row : town) cin >> row;
    vector<vector<int>> dist(n, vector<int>(m, -1));
    vector<pair<int, int>> ring;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (town[r][c] == 'S') ring.push_back({r, c});
    for (int steps = 0; !ring.empty(); steps++) {
        vector<pair<int, int>> wider;
        for (auto [r, c] : ring) {
            dist[r][c] = steps;
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || town[nr][nc] != '.') continue;
                town[nr][nc] = '*';
                wider.push_back({nr, nc});
            }
        }
        ring = wider;
    }
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << " ";
        cout << "\n";
    }
}
