#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string cells;
    for (int row = 0; row < n; row++) {
        string line;
        cin >> line;
        cells += line;
    }
    int start = cells.find('S');

    // The paths of one length, counted by their last cell and the set of cells that they use.
    map<pair<int, int>, int> layer;
    layer[{start, 1 << start}] = 1;
    int paths = 0;
    while (!layer.empty()) {
        map<pair<int, int>, int> longer;
        for (auto [state, ways] : layer) {
            auto [last, used] = state;
            for (int cell = 0; cell < n * m; cell++) {
                if (cells[cell] == '#' || (used >> cell & 1)) continue;
                if (abs(cell / m - last / m) + abs(cell % m - last % m) != 1) continue;
                if (cells[cell] == 'T') paths += ways;
                else longer[{cell, used | 1 << cell}] += ways;
            }
        }
        layer.swap(longer);
    }
    cout << paths << '\n';
}
