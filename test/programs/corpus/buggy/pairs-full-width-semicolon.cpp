#include <bits/stdc++.h>
using namespace std;

long long n, k, a[200005], s, ans;

int main() {
    // 读入，顺便求和；之后排序
    cin >> n >> k;
    for (int i = 0; i < n; i++) {
        cin >> a[i];
        s += a[i]；
    }
    sort(a, a + n);
    for (int i = 1; i < n; i++) ans += upper_bound(a, a + i, k - a[i]) - a;
    cout << ans << endl << s << endl;
    return 0;
}
