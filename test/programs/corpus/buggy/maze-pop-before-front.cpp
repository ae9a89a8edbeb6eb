#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

struct Node {
    int x, y;
};
int a[22][22], d[22][22];
int fx[4] = {-1, 1, 0, 0}, fy[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> a[i][j];
    memset(d, -1, sizeof d);
    queue<Node> q;
    q.push({1, 1});
    d[1][1] = 0;
    while (!q.empty()) {
        q.pop();
        Node u = q.front();
        for (int i = 0; i < 4; i++) {
            int x = u.x + fx[i], y = u.y + fy[i];
            if (x < 1 || y < 1 || x > n || y > m || !a[x][y] || d[x][y] >= 0) continue;
            d[x][y] = d[u.x][u.y] + 1;
            q.push({x, y});
        }
    }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cout << d[i][j] << (j < m ? ' ' : '\n');
    return 0;
}
