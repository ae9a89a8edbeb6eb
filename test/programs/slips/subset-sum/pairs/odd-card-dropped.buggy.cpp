#include <bits/stdc++.h>
using namespace std;
#define int long long

int a[40];

vector<int> sums(int from, int cnt) {
    vector<int> res;
    for (int mask = 0; mask < (1 << cnt); mask++) {
        int t = 0;
        for (int i = 0; i < cnt; i++)
            if (mask & (1 << i)) t += a[from + i];
        res.push_back(t);
    }
    return res;
}

signed main() {
    int n, s;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    cin >> s;
    int half = n / 2;
    vector<int> x = sums(0, half);
    vector<int> y = sums(half, half);
    sort(y.begin(), y.end());
    int ans = 0;
    for (int v : x)
        ans += upper_bound(y.begin(), y.end(), s - v) - lower_bound(y.begin(), y.end(), s - v);
    cout << ans << endl;
}
