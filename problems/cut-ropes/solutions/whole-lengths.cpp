#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long k;
    cin >> n >> k;
    vector<int> ropes(n);
    for (int &rope : ropes) cin >> rope;
    long long low = 0, high = 1000000000;  // Mistake: the length need not be an integer.
    while (low < high) {
        long long middle = (low + high + 1) / 2, pieces = 0;
        for (int rope : ropes) pieces += rope / middle;
        if (pieces >= k) low = middle;
        else high = middle - 1;
    }
    cout << low << "\n";
}
