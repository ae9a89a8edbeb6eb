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
    long long total = 0;
    for (int left = 0, right = 0; right < n; right++) {
        total += a[right];
        while (total >= s) total -= a[left++];  // Mistake: exactly s is allowed.
        longest = max(longest, right - left + 1);
    }
    cout << longest << "\n";
}
