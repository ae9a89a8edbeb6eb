#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> followers(n + 1);
    vector<int> waiting(n + 1), order;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        followers[b].push_back(a);  // Mistake: the edge points the wrong way.
        waiting[a]++;
    }
    for (int course = 1; course <= n; course++)
        if (waiting[course] == 0) order.push_back(course);
    for (size_t head = 0; head < order.size(); head++)
        for (int next : followers[order[head]])
            if (--waiting[next] == 0) order.push_back(next);
    if ((int)order.size() < n) {
        cout << "-1\n";
        return 0;
    }
    for (int course : order) cout << course << ' ';
    cout << '\n';
}
