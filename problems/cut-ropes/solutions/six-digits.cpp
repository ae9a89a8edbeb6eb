#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long k;
    cin >> n >> k;
    vector<int> ropes(n);
    for (int &rope : ropes) cin >> rope;
    double low = 0;
    double high = *max_element(ropes.begin(), ropes.end());
    for (int step = 0; step < 100; step++) {
        double middle = (low + high) / 2;
        long long pieces = 0;
        for (int rope : ropes) pieces += (long long)(rope / middle);
        if (pieces >= k) low = middle;
        else high = middle;
    }
    cout << low << "\n";  // Mistake: only six significant digits.
}
