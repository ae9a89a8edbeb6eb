#include <cstdio>
#include <set>
#include <vector>
using namespace std;
using ll = long long;

struct Edge {
    int to, len;
};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<Edge>> g(n);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        u--, v--;
        g[u].push_back({v, w});
    }
    vector<ll> dist(n, -1);
    set<pair<ll, int>> s;
    dist[0] = 0;
    s.insert({0, 0});
    while (!s.empty()) {
        int v = s.begin()->second;
        s.erase(s.begin());
        for (Edge e : g[v]) {
            ll nd = dist[v] + e.len;
            if (dist[e.to] == -1 || nd < dist[e.to]) {
                s.erase({dist[e.to], e.to});
                dist[e.to] = nd;
                s.insert({nd, e.to});
            }
        }
    }
    for (ll d : dist) printf("%lld ", d);
    printf("\n");
}
