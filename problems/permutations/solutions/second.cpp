#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    do {
        for (int i = 0; i < n; i++) cout << order[i] << (i + 1 < n ? ' ' : '\n');
    } while (next_permutation(order.begin(), order.end()));
}
