#include <bits/stdc++.h>
using namespace std;

vector<int> adj[100001];
int seen[100001];
vector<int> order;

void visit(int u) {
    seen[u] = 1;
    for (int v : adj[u]) {
        if (!seen[v]) visit(v);
    }
    order.push_back(u);
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> indeg(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        indeg[b]++;
    }
    for (int i = 1; i <= n; i++)
        if (indeg[i] == 0) visit(i);
    if ((int)order.size() < n) {
        cout << -1 << endl;
        return 0;
    }
    reverse(order.begin(), order.end());
    for (int x : order) cout << x << " ";
    cout << endl;
}
