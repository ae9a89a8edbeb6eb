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
    }
    vector<long long> best(n + 1, UNREACHED);
    best[1] = 0;
    queue<int> waiting;  // Too slow: a town may pass through the queue thousands of times.
    vector<bool> queued(n + 1, false);
    waiting.push(1);
    while (!waiting.empty()) {
        int u = waiting.front();
        waiting.pop();
        queued[u] = false;
        for (auto [v, w] : roads[u]) {
            if (best[u] + w < best[v]) {
                best[v] = best[u] + w;
                if (!queued[v]) waiting.push(v);
                queued[v] = true;
            }
        }
    }
    for (int v = 1; v <= n; v++) cout << (best[v] == UNREACHED ? -1 : best[v]) << (v < n ? " " : "\n");
}
