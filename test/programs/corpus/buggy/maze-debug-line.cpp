#include <bits/stdc++.h>
using namespace std;

int n, m, w[30][30], f[30][30];
int qx[500], qy[500], head, tail;
int go[5] = {0, 1, 0, -1, 0};

int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> w[i][j], f[i][j] = -1;
    f[1][1] = 0;
    qx[tail] = qy[tail] = 1;
    tail++;
    while (head < tail) {
        int x = qx[head], y = qy[head];
        head++;
        cout << "x=" << x << " y=" << y << endl;
        for (int i = 0; i < 4; i++) {
            int u = x + go[i], v = y + go[i + 1];
            if (w[u][v] && f[u][v] < 0) {
                f[u][v] = f[x][y] + 1;
                qx[tail] = u;
                qy[tail++] = v;
            }
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) cout << f[i][j] << " ";
        cout << endl;
    }
    return 0;
}
