#include <bits/stdc++.h>
using namespace std;
#define int long long

int n, k, a[200005];

int total(int i) {
    if (i > n) return 0;
    cin >> a[i];
    int rest = total(i + 1);
    return a[i] + rest;
}

int pairsIn(int l, int r) {
    if (l >= r) return 0;
    if (a[l] + a[r] > k) return pairsIn(l, r - 1);
    return r - l + pairsIn(l + 1, r);
}

signed main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> k;
    int sum = total(1);
    sort(&a[1], &a[n + 1]);
    cout << pairsIn(1, n) << '\n' << sum << '\n';
}
