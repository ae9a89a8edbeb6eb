#include <bits/stdc++.h>
using namespace std;

long long a[200001];

int main() {
    int n, q;
    cin >> n >> q;
    for (int i = 1; i <= n; i++) cin >> a[i];
    while (q--) {
        int kind, x, y;
        cin >> kind >> x >> y;
        if (kind == 1) {
            a[x] = y;
        } else {
            long long sum = 0;
            for (int i = x; i <= y; i++) sum += a[i];  // Slow: up to n steps for every sum.
            cout << sum << '\n';
        }
    }
}
