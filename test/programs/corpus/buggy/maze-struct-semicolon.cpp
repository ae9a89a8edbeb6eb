#include <bits/stdc++.h>
using namespace std;

struct State {
    int row, col, steps;
}

int n, m, cell[22][22], best[22][22];

int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> cell[i][j], best[i][j] = -1;
    queue<State> q;
    for (q.push({1, 1, 0}); !q.empty(); q.pop()) {
        State s = q.front();
        if (!cell[s.row][s.col] || best[s.row][s.col] >= 0) continue;
        best[s.row][s.col] = s.steps;
        for (int d : {-1, 1}) {
            q.push({s.row + d, s.col, s.steps + 1});
            q.push({s.row, s.col + d, s.steps + 1});
        }
    }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cout << best[i][j] << (j == m ? '\n' : ' ');
    return 0;
}
