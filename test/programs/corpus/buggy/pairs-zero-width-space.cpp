#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long k, pairs = 0;
    cin >> n >> k;
    deque<long long> d(n);
    long long total​ = 0;
    for (auto &x : d) cin >> x;
    sort(d.begin(), d.end());
    for (auto x : d) total += x;
    while (d.size() > 1) {
        if (d.front() + d.back() > k) {
            d.pop_back();
        } else {
            d.pop_front();
            pairs += d.size();
        }
    }
    cout << pairs << '\n' << total << '\n';
}
