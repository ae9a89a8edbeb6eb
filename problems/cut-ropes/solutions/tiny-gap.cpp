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
    while (high - low > 1e-9) {  // Mistake: large doubles are never this close.
        double middle = (low + high) / 2;
        long long pieces = 0;
        for (int rope : ropes) pieces += (long long)(rope / middle);
        if (pieces >= k) low = middle;
        else high = middle;
    }
    printf("%.9f\n", low);
}
