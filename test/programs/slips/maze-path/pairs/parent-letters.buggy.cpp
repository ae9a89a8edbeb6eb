#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (auto &row : grid) cin >> row;
    int sr = 0, sc = 0, tr = 0, tc = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'S') { sr = i; sc = j; }
            if (grid[i][j] == 'T') { tr = i; tc = j; }
        }
    }
    const string names = "UDLR";
    int dr[] = {-1, 1, 0, 0};
    int dc[] = {0, 0, -1, 1};
    vector<vector<int>> from(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    q.push({sr, sc});
    from[sr][sc] = 4;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
            if (grid[nr][nc] == '#' || from[nr][nc] != -1) continue;
            from[nr][nc] = d;
            q.push({nr, nc});
        }
    }
    if (from[tr][tc] == -1) {
        cout << -1 << "\n";
        return 0;
    }
    // walk back from the target
    string path;
    while (tr != sr && tc != sc) {
        int d = from[tr][tc];
        path += names[d];
        tr -= dr[d];
        tc -= dc[d];
    }
    reverse(path.begin(), path.end());
    cout << path.size() << "\n" << path << "\n";
}
