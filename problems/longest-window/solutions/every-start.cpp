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
    for (int left = 0; left < n; left++) {
        long long total = 0;  // Too slow: every start adds its songs up again.
        int right = left;
        while (right < n && total + a[right] <= s) total += a[right++];
        longest = max(longest, right - left);
    }
    cout << longest << "\n";
}
