#include <bits/stdc++.h>
using namespace std;

// Keeps each waiting town once in an ordered set, and replaces its entry when it improves.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> roads(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        roads[u].push_back({v, w});
    }
    vector<long long> best(n + 1, -1);
    set<pair<long long, int>> waiting;
    best[1] = 0;
    waiting.insert({0, 1});
    while (!waiting.empty()) {
        int u = waiting.begin()->second;
        waiting.erase(waiting.begin());
        for (auto road : roads[u]) {
            int v = road.first;
            long long through = best[u] + road.second;
            if (best[v] == -1 || through < best[v]) {
                waiting.erase({best[v], v});
                best[v] = through;
                waiting.insert({through, v});
            }
        }
    }
    for (int v = 1; v <= n; v++) cout << best[v] << (v < n ? " " : "\n");
}
