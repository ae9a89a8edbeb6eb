#include <bits/stdc++.h>
using namespace std;

long long a[200005];

int main() {
    int n;
    long long k, sum = 0, res = 0;
    cin >> n >> k;
    for (int i = 1; i <= n; i++) {
        cin >> a[i];
        sum += a[i];
    }
    sort(a + 1, a + 1 + n);
    for (int i = 1; i <= n; i++) {
        // 二分最后一个能配对的位置
        int l = i, r = n;
        while (l < r) {
            int mid = (l + r) / 2;
            if (a[i] + a[mid] <= k) l = mid;
            else r = mid - 1;
        }
        res += l - i;
    }
    cout << res << "\n" << sum << "\n";
    return 0;
}
