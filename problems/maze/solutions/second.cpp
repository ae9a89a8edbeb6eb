#include <bits/stdc++.h>
using namespace std;

const int FAR = 1000;

// No queue: keep improving each cell from its neighbours until nothing changes. A border of walls saves bounds checks.
int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> open(n + 2, vector<int>(m + 2, 0)), steps(n + 2, vector<int>(m + 2, FAR));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) cin >> open[r][c];

    steps[1][1] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= m; c++) {
                int best = min({steps[r - 1][c], steps[r + 1][c], steps[r][c - 1], steps[r][c + 1]}) + 1;
                if (open[r][c] == 1 && best < steps[r][c]) {
                    steps[r][c] = best;
                    changed = true;
                }
            }
        }
    }

    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) cout << (steps[r][c] == FAR ? -1 : steps[r][c]) << (c == m ? '\n' : ' ');
}
