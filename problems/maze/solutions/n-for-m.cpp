#include <bits/stdc++.h>
using namespace std;

const int DX[4] = {1, 0, -1, 0};
const int DY[4] = {0, 1, 0, -1};

int n, m;
int grid[20][20], dist[20][20];

// Mistake: the columns are counted up to n, not m.
int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> grid[r][c];

    memset(dist, -1, sizeof(dist));
    dist[0][0] = 0;
    queue<pair<int, int>> todo;
    todo.push({0, 0});
    while (!todo.empty()) {
        int x = todo.front().first, y = todo.front().second;
        todo.pop();
        for (int k = 0; k < 4; k++) {
            int nx = x + DX[k], ny = y + DY[k];
            if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
            if (grid[nx][ny] == 0 || dist[nx][ny] != -1) continue;
            dist[nx][ny] = dist[x][y] + 1;
            todo.push({nx, ny});
        }
    }

    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cout << dist[r][c] << ' ';
        cout << '\n';
    }
}
