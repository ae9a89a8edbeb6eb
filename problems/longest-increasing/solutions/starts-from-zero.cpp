#include <bits/stdc++.h>
using namespace std;

int tails[200002];  // Mistake: tails[0] is 0, so only a positive number can start a subsequence.

int main() {
    int n, length = 0;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (x > tails[length]) tails[++length] = x;
        else *lower_bound(tails + 1, tails + length + 1, x) = x;
    }
    cout << length << '\n';
}
