#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int findRoot(int x) {
    int root = x;
    while (parent[root] != root) root = parent[root];
    while (x != root) x = exchange(parent[x], root);
    return root;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    parent.resize(n + 1);
    iota(parent.begin(), parent.end(), 0);
    vector<unsigned> members(n + 1, 1);
    int circles = n;
    while (q--) {
        int type, a, b;
        cin >> type >> a >> b;
        int from = findRoot(a), to = findRoot(b);
        if (type == 1) {  // Mistake: the two may be in one circle already.
            parent[from] = to;
            members[to] += members[from];
            circles--;
        } else {
            cout << (from == to ? "Yes" : "No") << "\n";
        }
    }
    cout << circles << " " << *max_element(members.begin(), members.end()) << "\n";
}
