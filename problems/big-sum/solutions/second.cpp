#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> entries(n);
    for (long long &entry : entries) cin >> entry;
    cout << accumulate(entries.begin(), entries.end(), 0LL) << '\n';
}
