#include <bits/stdc++.h>
using namespace std;

const int DX[4] = {1, 0, -1, 0};
const int DY[4] = {0, 1, 0, -1};

int n, m;
int grid[20][20], dist[20][20];

// Mistake: the first route that a depth-first search finds need not be a shortest one.
void walk(int x, int y, int steps) {
    dist[x][y] = steps;
    for (int k = 0; k < 4; k++) {
        int nx = x + DX[k], ny = y + DY[k];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        if (grid[nx][ny] == 1 && dist[nx][ny] == -1) walk(nx, ny, steps + 1);
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> grid[r][c];

    memset(dist, -1, sizeof(dist));
    walk(0, 0, 0);

    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cout << dist[r][c] << ' ';
        cout << '\n';
    }
}
