#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    long long s;
    cin >> n >> s;
    vector<int> a(n);
    for (int &song : a) cin >> song;
    int longest = 0;
    int total = 0;  // Mistake: the total needs 64 bits.
    for (int left = 0, right = 0; right < n; right++) {
        total += a[right];
        while (left <= right && total > s) total -= a[left++];
        longest = max(longest, right - left + 1);
    }
    cout << longest << "\n";
}
