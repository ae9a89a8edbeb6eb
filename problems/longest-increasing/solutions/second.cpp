#include <bits/stdc++.h>
using namespace std;

// The quadratic recurrence, with a Fenwick tree over ranks to find the best length among smaller values.
int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    vector<int> sorted = a;
    sort(sorted.begin(), sorted.end());

    vector<int> tree(n + 1);
    int answer = 0;
    for (int x : a) {
        int smaller = lower_bound(sorted.begin(), sorted.end(), x) - sorted.begin();
        int length = 1;
        for (int i = smaller; i > 0; i -= i & -i) length = max(length, tree[i] + 1);
        for (int i = smaller + 1; i <= n; i += i & -i) tree[i] = max(tree[i], length);
        answer = max(answer, length);
    }
    cout << answer << '\n';
}
