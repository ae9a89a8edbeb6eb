#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int root(int cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
}

bool join(int a, int b) {
    a = root(a);
    b = root(b);
    parent[a] = b;
    return a != b;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (string &line : grid) cin >> line;
    parent.resize(n * m);
    iota(parent.begin(), parent.end(), 0);

    // Each land cell starts as an island, and joining two islands leaves one fewer.
    int islands = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < m; column++) {
            if (grid[row][column] != '#') continue;
            int cell = row * m + column;
            islands++;
            if (row > 0 && grid[row - 1][column] == '#' && join(cell, cell - m)) islands--;
            if (column > 0 && grid[row][column - 1] == '#' && join(cell, cell - 1)) islands--;
        }
    }
    cout << islands << '\n';
}
