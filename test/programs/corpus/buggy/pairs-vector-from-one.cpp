#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int main() {
    int n;
    ll k;
    cin >> n >> k;
    vector<ll> a(n);
    for (int i = 0; i < n; i++) cin >> a[i];
    sort(a.begin(), a.end());
    ll cnt = 0, sum = 0;
    int l = 0, r = n - 1;
    while (l < r) {
        if (a[l] + a[r] <= k) cnt += r - l++;
        else r--;
    }
    for (int i = 1; i <= n; i++)
        sum += a[i];
    cout << cnt << "\n" << sum << "\n";
    return 0;
}
