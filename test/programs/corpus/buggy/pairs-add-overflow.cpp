#include <bits/stdc++.h>
using namespace std;

const int N = 200010;
int n, a[N];
long long k, ans, total;

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> k;
    for (int i = 1; i <= n; i++) {
        cin >> a[i];
        total += a[i];
    }
    sort(a + 1, a + n + 1);
    // 双指针
    int j = n;
    for (int i = 1; i < j; i++) {
        while (j > i && a[i] + a[j] > k) j--;
        ans += j - i;
    }
    cout << ans << endl << total << endl;
    return 0;
}
