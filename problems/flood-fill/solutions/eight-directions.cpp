#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> grid;

void flood(int row, int column) {
    if (row < 0 || row >= n || column < 0 || column >= m || grid[row][column] != '#') return;
    grid[row][column] = '.';
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) flood(row + down, column + right);
    }
}

int main() {
    cin >> n >> m;
    grid.resize(n);
    for (string &line : grid) cin >> line;
    int islands = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < m; column++) {
            if (grid[row][column] != '#') continue;
            islands++;
            flood(row, column);
        }
    }
    cout << islands << '\n';
}
