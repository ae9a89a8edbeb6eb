#include <cstdio>
#include <cstring>
const int INF = 0x3f3f3f3f;
char s[505][505];
int d[505][505];
int qx[250005], qy[250005], head, tail;
int mx[4] = {-1, 0, 0, 1}, my[4] = {0, -1, 1, 0};
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    memset(d, 0x3f, sizeof(d));
    for (int i = 0; i < n; i++) {
        scanf("%s", s[i]);
        for (int j = 0; j < m; j++)
            if (s[i][j] == 'S') {
                d[i][j] = 0;
                qx[tail] = i;
                qy[tail++] = j;
            }
    }
    while (head < tail) {
        int x = qx[head], y = qy[head];
        head++;
        for (int k = 0; k < 4; k++) {
            int u = x + mx[k], v = y + my[k];
            if (u < 0 || u >= n || v < 0 || v >= m) continue;
            if (s[u][v] == '#' || d[u][v] != INF) continue;
            d[u][v] = d[x][y] + 1;
            qx[tail] = u;
            qy[tail++] = v;
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (s[i][j] == '#') printf("-1 ");
            else printf("%d ", d[i][j]);
        }
        printf("\n");
    }
    return 0;
}
