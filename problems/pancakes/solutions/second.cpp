#include <bits/stdc++.h>
using namespace std;

// Iterative deepening. A gap is a pair of neighbours whose sizes are not consecutive, and the plate has size n + 1.
// Only the sorted stack has no gaps, and a flip closes at most one.
int n, cake[12];

int gap(int a, int b) { return abs(a - b) > 1; }

bool canSort(int flips, int gaps, int previous) {
    if (gaps > flips) return false;
    if (gaps == 0) return true;
    for (int k = 2; k <= n; k++) {
        if (k == previous) continue;
        int after = gaps - gap(cake[k - 1], cake[k]) + gap(cake[0], cake[k]);
        reverse(cake, cake + k);
        bool done = canSort(flips - 1, after, k);
        reverse(cake, cake + k);
        if (done) return true;
    }
    return false;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> cake[i];
    cake[n] = n + 1;
    int gaps = 0;
    for (int i = 0; i < n; i++) gaps += gap(cake[i], cake[i + 1]);
    int flips = 0;
    while (!canSort(flips, gaps, 0)) flips++;
    cout << flips << "\n";
}
