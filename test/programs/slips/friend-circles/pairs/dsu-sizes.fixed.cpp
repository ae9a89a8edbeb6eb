#include <bits/stdc++.h>
using namespace std;
int fa[100005], sz[100005];
int find(int x) { return fa[x] == x ? x : fa[x] = find(fa[x]); }
int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    int n, q; cin >> n >> q;
    for (int i = 1; i <= n; i++) fa[i] = i, sz[i] = 1;
    int cnt = n, best = 1;
    while (q--) {
        int t, a, b; cin >> t >> a >> b;
        int x = find(a), y = find(b);
        if (t == 2) cout << (x == y ? "Yes" : "No") << '\n';
        else if (x != y) {
            fa[x] = y;
            sz[y] += sz[x];
            best = max(best, sz[y]);
            cnt--;
        }
    }
    cout << cnt << ' ' << best << '\n';
}
