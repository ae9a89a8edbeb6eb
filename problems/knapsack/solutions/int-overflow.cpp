#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, c;
    cin >> n >> c;
    vector<int> best(c + 1);  // Mistake: the totals need 64 bits.
    for (int i = 0; i < n; i++) {
        int w, v;
        cin >> w >> v;
        for (int r = c; r >= w; r--) best[r] = max(best[r], best[r - w] + v);
    }
    cout << best[c] << '\n';
}
