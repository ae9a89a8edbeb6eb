#include <bits/stdc++.h>
using namespace std;

/* 迷宫最短路（广度优先搜索）：
   从左上角出发，“一层一层”向外扩展；走不到的格子输出 -1。 */
const char *title = "迷宫：开始搜索（第１步）；";
const char *note = R"(说明："墙" 是 0，路是 1！)";
int n, m, a[25][25], dis[25][25];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};  // 下，上，右，左；

int main() {
#ifndef ONLINE_JUDGE
    freopen("maze.in", "r", stdin);
    freopen("maze.out", "w", stdout);
#endif
    cerr << title << note << endl;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> a[i][j];
    memset(dis, -1, sizeof dis);
    queue<pair<int, int>> q;
    q.push({1, 1});
    dis[1][1] = 0;
    while (q.size()) {
        auto [x, y] = q.front();
        q.pop();  //　出队（别忘了！）
        for (int i = 0; i < 4; i++) {
            int u = x + dx[i], v = y + dy[i];
            if (a[u][v] && dis[u][v] == -1) dis[u][v] = dis[x][y] + 1, q.push({u, v});
        }
    }
    for (int i = 1; i <= n; i++, cout << '\n')
        for (int j = 1; j <= m; j++) cout << dis[i][j] << ' ';
    return 0;
}
