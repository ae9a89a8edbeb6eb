#include <bits/stdc++.h>
using namespace std;
int n, a[15];
int h() {
    int c = 0;
    for (int i = 1; i <= n; i++) c += abs(a[i] - a[i + 1]) != 1;
    return c;
}
bool dfs(int left, int last) {
    int e = h();
    if (e == 0) return true;
    if (e > left) return false;
    for (int k = 2; k <= n; k++) {
        if (k == last || abs(a[k] - a[k + 1]) == 1) continue;
        reverse(a + 1, a + k + 1);
        bool ok = dfs(left - 1, k);
        reverse(a + 1, a + k + 1);
        if (ok) return true;
    }
    return false;
}
int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> a[i];
    a[n + 1] = n + 1;
    for (int d = 0;; d++)
        if (dfs(d, 0)) {
            cout << d << endl;
            break;
        }
}
