#include <iostream>
#include <vector>
using namespace std;

struct SegTree {
    vector<long long> t;
    SegTree(int n) : t(2 * n + 5) {}
    void set(int v, int l, int r, int pos, int val) {
        if (l == r) {
            t[v] = val;
            return;
        }
        int mid = (l + r) / 2;
        if (pos <= mid) set(2 * v, l, mid, pos, val);
        else set(2 * v + 1, mid + 1, r, pos, val);
        t[v] = t[2 * v] + t[2 * v + 1];
    }
    int get(int v, int l, int r, int a, int b) {
        if (b < l || r < a) return 0;
        if (a <= l && r <= b) return t[v];
        int mid = (l + r) / 2;
        return get(2 * v, l, mid, a, b) + get(2 * v + 1, mid + 1, r, a, b);
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    SegTree st(n);
    for (int i = 1; i <= n; i++) {
        int x;
        cin >> x;
        st.set(1, 1, n, i, x);
    }
    for (int i = 0; i < q; i++) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) st.set(1, 1, n, a, b);
        else cout << st.get(1, 1, n, a, b) << "\n";
    }
}
