#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    int total = 0;
    for (int i = 0; i < n; i++) {
        long long entry = 0;
        cin >> entry;
        total += entry;
    }
    cout << total << '\n';
}
