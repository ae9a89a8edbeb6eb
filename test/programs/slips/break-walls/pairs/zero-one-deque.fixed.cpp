#include <bits/stdc++.h>
using namespace std;
#define pii pair<int,int>
#define fi first
#define se second
int n, m, d[1005][1005];
char g[1005][1005];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1);
    pii s, t;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            d[i][j] = -1;
            if (g[i][j] == 'S') s = {i, j};
            if (g[i][j] == 'T') t = {i, j};
        }
    deque<pii> q;
    q.push_back(s);
    d[s.fi][s.se] = 0;
    while (q.size()) {
        pii u = q.front();
        q.pop_front();
        for (int k = 0; k < 4; k++) {
            int x = u.fi + dx[k], y = u.se + dy[k];
            if (x < 1 || y < 1 || x > n || y > m || d[x][y] != -1) continue;
            if (g[x][y] == '.' || g[x][y] == 'T') {
                d[x][y] = d[u.fi][u.se];
                q.push_front({x, y});
            } else {
                d[x][y] = d[u.fi][u.se] + 1;
                q.push_back({x, y});
            }
        }
    }
    printf("%d\n", d[t.fi][t.se]);
}
