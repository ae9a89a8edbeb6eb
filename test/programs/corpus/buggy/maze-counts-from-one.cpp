#include <bits/stdc++.h>
using namespace std;

int n, m, road[22][22], step[22][22];

void dfs(int x, int y, int s) {
    if (!road[x][y]) return;
    if (step[x][y] != 0 && step[x][y] <= s) return;
    step[x][y] = s;
    dfs(x + 1, y, s + 1);
    dfs(x, y + 1, s + 1);
    dfs(x - 1, y, s + 1);
    dfs(x, y - 1, s + 1);
}

int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> road[i][j];
    dfs(1, 1, 1);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) cout << step[i][j] << ' ';
        cout << '\n';
    }
    return 0;
}
