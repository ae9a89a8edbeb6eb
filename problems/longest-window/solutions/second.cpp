#include <bits/stdc++.h>
using namespace std;

// Binary search on the number of songs: if some run of that many fits, so does a shorter run.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    long long s;
    cin >> n >> s;
    vector<long long> prefix(n + 1, 0);
    for (int i = 1; i <= n; i++) {
        cin >> prefix[i];
        prefix[i] += prefix[i - 1];
    }
    int low = 0, high = n;
    while (low < high) {
        int size = (low + high + 1) / 2;
        bool fits = false;
        for (int end = size; end <= n; end++) {
            if (prefix[end] - prefix[end - size] <= s) fits = true;
        }
        if (fits) low = size;
        else high = size - 1;
    }
    cout << low << "\n";
}
