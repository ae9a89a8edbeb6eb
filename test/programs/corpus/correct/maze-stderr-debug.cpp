#include <bits/stdc++.h>
using namespace std;
#define debug(x) cerr << #x << " = " << (x) << endl

const int INF = 0x3f3f3f3f;
int g[22][22], d[22][22];

int main() {
    int n, m;
    cin >> n >> m;
    debug(n), debug(m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> g[i][j];
    memset(d, 0x3f, sizeof d);
    d[1][1] = 0;
    bool changed;
    do {
        changed = false;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                int best = min({d[i - 1][j], d[i + 1][j], d[i][j - 1], d[i][j + 1]}) + 1;
                if (g[i][j] && best < d[i][j]) d[i][j] = best, changed = true;
            }
        debug(changed);
    } while (changed);
    fprintf(stderr, "error: none, finished in %ld ticks\n", (long)clock());
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cout << (d[i][j] == INF ? -1 : d[i][j]) << " \n"[j == m];
    return 0;
}
