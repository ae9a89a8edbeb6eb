#include <bits/stdc++.h>
using namespace std;
using ll = long long;

ll a[200005], t[200005];

void msort(int l, int r) {
    if (l > r) return;
    int mid = (l + r) / 2;
    msort(l, mid);
    msort(mid + 1, r);
    int i = l, j = mid + 1, p = l;
    while (i <= mid && j <= r) t[p++] = a[i] <= a[j] ? a[i++] : a[j++];
    while (i <= mid) t[p++] = a[i++];
    while (j <= r) t[p++] = a[j++];
    for (i = l; i <= r; i++) a[i] = t[i];
}

int main() {
    int n;
    ll k, s = 0, c = 0;
    cin >> n >> k;
    for (int i = 1; i <= n; i++) cin >> a[i], s += a[i];
    msort(1, n);
    for (int l = 1, r = n; l < r;) {
        if (a[l] + a[r] > k) r--;
        else c += r - l, l++;
    }
    cout << c << endl << s << endl;
    return 0;
}
