#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> grid;

void flood(int row, int column) {
    if (row < 0 || row >= n || column < 0 || column >= m || grid[row][column] != '#') return;
    grid[row][column] = '.';
    flood(row + 1, column);
    flood(row, column + 1);
    flood(row - 1, column);
    flood(row, column - 1);
}

bool floodFirstIsland() {
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < m; column++) {
            if (grid[row][column] != '#') continue;
            flood(row, column);
            return true;
        }
    }
    return false;
}

int main() {
    cin >> n >> m;
    grid.resize(n);
    for (string &line : grid) cin >> line;
    int islands = 0;
    while (floodFirstIsland()) islands++;
    cout << islands << '\n';
}
