#include <bits/stdc++.h>
using namespace std;

const long long UNREACHED = LLONG_MAX;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> roads(n + 1);
    while (m--) {
        int u, v, w;
        cin >> u >> v >> w;
        roads[u].push_back({v, w});
        roads[v].push_back({u, w});  // Mistake: the roads are one-way.
    }
    vector<long long> best(n + 1, UNREACHED);
    best[1] = 0;
    using Entry = pair<long long, int>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    heap.push({0, 1});
    while (!heap.empty()) {
        auto [reached, u] = heap.top();
        heap.pop();
        if (reached > best[u]) continue;
        for (auto [v, w] : roads[u]) {
            if (reached + w < best[v]) {
                best[v] = reached + w;
                heap.push({best[v], v});
            }
        }
    }
    for (int v = 1; v <= n; v++) cout << (best[v] == UNREACHED ? -1 : best[v]) << (v < n ? " " : "\n");
}
