#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int findRoot(int x) {
    while (parent[x] != x) x = parent[x];  // Too slow: nothing keeps the trees shallow.
    return x;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    parent.resize(n + 1);
    iota(parent.begin(), parent.end(), 0);
    while (q--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            int from = findRoot(a), to = findRoot(b);
            parent[from] = to;
        } else {
            cout << (findRoot(a) == findRoot(b) ? "Yes" : "No") << "\n";
        }
    }
    vector<int> members(n + 1, 0);
    int circles = 0, largest = 0;
    for (int i = 1; i <= n; i++) {
        if (parent[i] == i) circles++;
        largest = max(largest, ++members[findRoot(i)]);
    }
    cout << circles << " " << largest << "\n";
}
