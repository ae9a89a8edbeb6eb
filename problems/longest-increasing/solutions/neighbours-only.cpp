#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n), length(n, 1);
    for (int &x : a) cin >> x;
    // Mistake: a number may follow any earlier one, not just its neighbour.
    for (int i = 1; i < n; i++)
        if (a[i - 1] < a[i]) length[i] = length[i - 1] + 1;
    cout << *max_element(length.begin(), length.end()) << '\n';
}
