#include <bits/stdc++.h>
using namespace std;

vector<int> g[100001], order;
int state[100001];
bool cyc = false;

void dfs(int v) {
    state[v] = 1;
    for (int to : g[v]) {
        if (state[to] == 0) dfs(to);
        else cyc = true;
    }
    order.push_back(v);
}

int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    while (m--) {
        int a, b;
        scanf("%d%d", &a, &b);
        g[a].push_back(b);
    }
    for (int v = 1; v <= n; v++)
        if (!state[v]) dfs(v);
    if (cyc) {
        puts("-1");
        return 0;
    }
    reverse(order.begin(), order.end());
    for (int v : order) printf("%d ", v);
    puts("");
}
