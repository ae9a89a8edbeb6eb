#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, c;
    cin >> n >> c;
    vector<long long> best(c + 1);
    for (int i = 0; i < n; i++) {
        int w, v;
        cin >> w >> v;
        // Mistake: going upwards, best[r - w] may already include this item.
        for (int r = w; r <= c; r++) best[r] = max(best[r], best[r - w] + v);
    }
    cout << best[c] << '\n';
}
