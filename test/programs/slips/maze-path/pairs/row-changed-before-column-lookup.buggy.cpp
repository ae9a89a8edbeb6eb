#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    int sx = 0, sy = 0, x = 0, y = 0;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'S') sx = i, sy = j;
            if (g[i][j] == 'T') x = i, y = j;
        }
    }
    const string name = "RDLU";
    const int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
    vector<vector<int>> dist(n, vector<int>(m, -1)), how(n, vector<int>(m));
    auto open = [&](int i, int j) {
        return i >= 0 && i < n && j >= 0 && j < m && g[i][j] != '#';
    };
    queue<pair<int, int>> q;
    q.emplace(sx, sy);
    dist[sx][sy] = 0;
    while (!q.empty()) {
        auto [i, j] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int ni = i + dx[k], nj = j + dy[k];
            if (open(ni, nj) && dist[ni][nj] == -1) {
                dist[ni][nj] = dist[i][j] + 1;
                how[ni][nj] = k;
                q.emplace(ni, nj);
            }
        }
    }
    int total = dist[x][y];
    cout << total << "\n";
    if (total == -1) return 0;
    string path(total, ' ');
    for (int i = total - 1; i >= 0; i--) {
        path[i] = name[how[x][y]];
        x -= dx[how[x][y]];
        y -= dy[how[x][y]];
    }
    cout << path << "\n";
}
