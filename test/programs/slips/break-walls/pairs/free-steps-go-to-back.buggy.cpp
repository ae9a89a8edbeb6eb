#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
#define fi first
#define se second

string g[1005];
int cost[1005][1005];
bool vis[1005][1005];
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    int n, m;
    cin >> n >> m;
    pii s, t;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'S') s = {i, j};
            if (g[i][j] == 'T') t = {i, j};
        }
    }
    deque<pii> dq;
    dq.push_back(s);
    vis[s.fi][s.se] = true;
    while (!dq.empty()) {
        pii u = dq.front();
        dq.pop_front();
        for (int k = 0; k < 4; k++) {
            int x = u.fi + dx[k], y = u.se + dy[k];
            if (x < 0 || y < 0 || x >= n || y >= m || vis[x][y]) continue;
            vis[x][y] = true;
            int w = g[x][y] == '#';
            cost[x][y] = cost[u.fi][u.se] + w;
            dq.push_back({x, y});
        }
    }
    cout << cost[t.fi][t.se] << endl;
}
