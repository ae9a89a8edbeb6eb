#include <iostream>
#include <vector>
using namespace std;

struct SegTree {
    vector<long long> t;
    void build(int v, int l, int r, vector<int> &a) {
        if (l == r) {
            t[v] = a[l];
            return;
        }
        int m = (l + r) / 2;
        build(2 * v, l, m, a);
        build(2 * v + 1, m + 1, r, a);
        t[v] = t[2 * v] + t[2 * v + 1];
    }
    void update(int v, int l, int r, int pos, int x) {
        if (l == r) {
            t[v] = x;
            return;
        }
        int m = (l + r) / 2;
        if (pos <= m) update(2 * v, l, m, pos, x);
        else update(2 * v + 1, m + 1, r, pos, x);
    }
    long long sum(int v, int l, int r, int ql, int qr) {
        if (qr < l || r < ql) return 0;
        if (ql <= l && r <= qr) return t[v];
        int m = (l + r) / 2;
        return sum(2 * v, l, m, ql, qr) + sum(2 * v + 1, m + 1, r, ql, qr);
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> a(n + 1);
    for (int i = 1; i <= n; i++) cin >> a[i];
    SegTree st;
    st.t.resize(4 * n);
    st.build(1, 1, n, a);
    while (q--) {
        int type, x, y;
        cin >> type >> x >> y;
        if (type == 1) st.update(1, 1, n, x, y);
        else cout << st.sum(1, 1, n, x, y) << '\n';
    }
}
