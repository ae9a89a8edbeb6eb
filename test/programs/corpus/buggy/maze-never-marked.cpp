#include <bits/stdc++.h>
using namespace std;

struct P { int x, y, s; };
int n, m, mp[25][25], ans[25][25];
bool vis[25][25];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &mp[i][j]);
    memset(ans, -1, sizeof(ans));
    queue<P> q;
    q.push({1, 1, 0});
    vis[1][1] = true;
    while (!q.empty()) {
        P p = q.front();
        q.pop();
        ans[p.x][p.y] = p.s;
        for (int i = 0; i < 4; i++) {
            int x = p.x + dx[i], y = p.y + dy[i];
            if (mp[x][y] && !vis[x][y]) {
                vis[x][y] == true;
                q.push({x, y, p.s + 1});
            }
        }
    }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) printf("%d%c", ans[i][j], " \n"[j == m]);
    return 0;
}
