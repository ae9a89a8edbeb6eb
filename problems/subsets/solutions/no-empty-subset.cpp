#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int mask = 1; mask < (1 << n); mask++) {
        cout << __builtin_popcount(mask);
        for (int bit = 0; bit < n; bit++) {
            if (mask >> bit & 1) cout << ' ' << bit + 1;
        }
        cout << '\n';
    }
}
