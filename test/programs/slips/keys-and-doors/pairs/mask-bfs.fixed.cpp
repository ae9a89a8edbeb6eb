#include <bits/stdc++.h>
using namespace std;
struct Node { int x, y, keys, step; };
int n, m;
string mp[105];
bool vis[105][105][64];
const int dir[4][2] = {{1,0},{0,1},{-1,0},{0,-1}};

int bfs(int sx, int sy) {
    queue<Node> q;
    q.push({sx, sy, 0, 0});
    vis[sx][sy][0] = true;
    while (!q.empty()) {
        Node now = q.front(); q.pop();
        if (mp[now.x][now.y] == 'T') return now.step;
        for (int i = 0; i < 4; i++) {
            int nx = now.x + dir[i][0], ny = now.y + dir[i][1], nk = now.keys;
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            char c = mp[nx][ny];
            if (c == '#') continue;
            if (c >= 'A' && c <= 'F' && !(nk >> (c - 'A') & 1)) continue;
            if (c >= 'a' && c <= 'f') nk |= 1 << (c - 'a');
            if (vis[nx][ny][nk]) continue;
            vis[nx][ny][nk] = true;
            q.push({nx, ny, nk, now.step + 1});
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> mp[i];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (mp[i][j] == 'S') cout << bfs(i, j) << endl;
    return 0;
}
