#include <bits/stdc++.h>
using namespace std;

int n, m;
int g[25][25];
int dis[25][20];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> g[i][j];
            dis[i][j] = -1;
        }
    // 广搜
    queue<pair<int, int>> q;
    q.push({1, 1});
    dis[1][1] = 0;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (g[a][b] == 1 && dis[a][b] == -1) {
                dis[a][b] = dis[x][y] + 1;
                q.push({a, b});
            }
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) cout << dis[i][j] << " ";
        cout << endl;
    }
    return 0;
}
