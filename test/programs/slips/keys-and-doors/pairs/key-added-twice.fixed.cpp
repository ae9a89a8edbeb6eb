#include <cstdio>
#include <queue>
using namespace std;
struct State {
    int x, y, key, step;
};
char mp[105][105];
bool vis[105][105][64];
int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
int n, m;

int bfs(int sx, int sy) {
    queue<State> q;
    q.push({sx, sy, 0, 0});
    vis[sx][sy][0] = 1;
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            State nx = now;
            nx.x += dir[i][0];
            nx.y += dir[i][1];
            nx.step++;
            if (nx.x < 1 || nx.x > n || nx.y < 1 || nx.y > m) continue;
            char c = mp[nx.x][nx.y];
            if (c == 'T') return nx.step;
            if (c == '#') continue;
            if ('A' <= c && c <= 'F' && !(nx.key >> (c - 'A') & 1)) continue;
            if ('a' <= c && c <= 'f') nx.key |= 1 << (c - 'a');
            if (vis[nx.x][nx.y][nx.key]) continue;
            vis[nx.x][nx.y][nx.key] = 1;
            q.push(nx);
        }
    }
    return -1;
}

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", mp[i] + 1);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (mp[i][j] == 'S') printf("%d\n", bfs(i, j));
    return 0;
}
