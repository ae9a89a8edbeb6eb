#include <bits/stdc++.h>
using namespace std;

int n;
long long k, sum, a[200001];

int readAll() {
    cin >> n >> k;
    for (int i = 0; i < n; i++) {
        cin >> a[i];
        sum += a[i];
    }
}

int main() {
    readAll();
    sort(a, a + n);
    long long ans = 0;
    for (int i = 0; i < n; i++) ans += upper_bound(a, a + i, k - a[i]) - a;
    cout << ans << '\n' << sum << '\n';
    return 0;
}
