#include <bits/stdc++.h>
using namespace std;

int n, c, w[200], v[200];

// Slow: the same item and room are solved again and again.
long long best(int item, int room) {
    if (item == n) return 0;
    long long result = best(item + 1, room);
    if (w[item] <= room) result = max(result, v[item] + best(item + 1, room - w[item]));
    return result;
}

int main() {
    cin >> n >> c;
    for (int i = 0; i < n; i++) cin >> w[i] >> v[i];
    cout << best(0, c) << '\n';
}
