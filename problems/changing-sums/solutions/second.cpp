#include <bits/stdc++.h>
using namespace std;

// A segment tree: the values are the leaves n to 2n - 1, and node i is the sum of nodes 2i and 2i + 1.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> node(2 * n);
    for (int i = 0; i < n; i++) cin >> node[n + i];
    for (int i = n - 1; i > 0; i--) node[i] = node[2 * i] + node[2 * i + 1];

    while (q--) {
        int kind, x, y;
        cin >> kind >> x >> y;
        int leaf = n + x - 1;
        if (kind == 1) {
            node[leaf] = y;
            for (int i = leaf / 2; i > 0; i /= 2) node[i] = node[2 * i] + node[2 * i + 1];
        } else {
            long long sum = 0;
            for (int from = leaf, to = n + y; from < to; from /= 2, to /= 2) {
                if (from % 2 == 1) sum += node[from++];
                if (to % 2 == 1) sum += node[--to];
            }
            cout << sum << '\n';
        }
    }
}
