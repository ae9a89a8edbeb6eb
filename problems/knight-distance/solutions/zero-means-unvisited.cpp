#include <bits/stdc++.h>
using namespace std;

// Wrong: the start looks unvisited, so the knight comes back to it.
const int DR[8] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

vector<vector<int>> distances(int n, int m, int sr, int sc) {
    vector<vector<int>> dist(n + 1, vector<int>(m + 1, 0));
    queue<pair<int, int>> todo;
    todo.push({sr, sc});
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        for (int d = 0; d < 8; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 1 || nr > n || nc < 1 || nc > m || dist[nr][nc] != 0) continue;
            dist[nr][nc] = dist[r][c] + 1;
            todo.push({nr, nc});
        }
    }
    return dist;
}

int main() {
    int n, m, r, c, q;
    cin >> n >> m >> r >> c >> q;
    auto dist = distances(n, m, r, c);
    while (q--) {
        int x, y;
        cin >> x >> y;
        cout << (dist[x][y] == 0 && (x != r || y != c) ? -1 : dist[x][y]) << "\n";
    }
}
