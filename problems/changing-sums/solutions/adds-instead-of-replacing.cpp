#include <bits/stdc++.h>
using namespace std;

int n, q;
long long a[200001], tree[200001];

void add(int i, long long change) {
    for (; i <= n; i += i & -i) tree[i] += change;
}

long long prefix(int i) {
    long long sum = 0;
    for (; i > 0; i -= i & -i) sum += tree[i];
    return sum;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> q;
    for (int i = 1; i <= n; i++) {
        cin >> a[i];
        add(i, a[i]);
    }
    while (q--) {
        int kind, x, y;
        cin >> kind >> x >> y;
        if (kind == 1) {
            add(x, y);  // Mistake: the old value is still in the tree.
        } else {
            cout << prefix(y) - prefix(x - 1) << '\n';
        }
    }
}
