#include <bits/stdc++.h>
using namespace std;

// No piece is longer than total / k, so each rope gives at least its share of k, rounded down.
// Fewer than n pieces are then missing. Each goes to the rope whose pieces would stay longest.
int main() {
    int n;
    long long k;
    cin >> n >> k;
    vector<long long> rope(n), pieces(n);
    long long total = 0;
    for (int i = 0; i < n; i++) {
        cin >> rope[i];
        total += rope[i];
    }
    long long missing = k;
    priority_queue<pair<double, int>> offers;
    for (int i = 0; i < n; i++) {
        pieces[i] = rope[i] * k / total;
        missing -= pieces[i];
        offers.push({double(rope[i]) / (pieces[i] + 1), i});
    }
    double length = double(total) / k;
    for (; missing > 0; missing--) {
        length = offers.top().first;
        int i = offers.top().second;
        offers.pop();
        pieces[i]++;
        offers.push({double(rope[i]) / (pieces[i] + 1), i});
    }
    printf("%.9f\n", length);
}
