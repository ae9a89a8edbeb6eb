#include <bits/stdc++.h>
using namespace std;

// Works from the other end: rest[i] is the total from day i to the last day.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> rest(n + 2, 0);
    for (int i = 1; i <= n; i++) cin >> rest[i];
    for (int i = n - 1; i >= 1; i--) rest[i] += rest[i + 1];
    for (int i = 0; i < q; i++) {
        int l, r;
        cin >> l >> r;
        long long total = rest[l] - rest[r + 1];
        cout << total << "\n";
    }
}
