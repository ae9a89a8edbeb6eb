#include <bits/stdc++.h>
using namespace std;

int n, q;
int a[200001], tree[200001];  // Mistake: the sums need 64 bits.

void add(int i, int change) {
    for (; i <= n; i += i & -i) tree[i] += change;
}

int prefix(int i) {
    int sum = 0;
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
            add(x, y - a[x]);
            a[x] = y;
        } else {
            cout << prefix(y) - prefix(x - 1) << '\n';
        }
    }
}
