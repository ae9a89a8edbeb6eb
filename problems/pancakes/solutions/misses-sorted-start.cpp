#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long start = 0, goal = 0;
    for (int i = 0; i < n; i++) {
        long long size;
        cin >> size;
        start |= size << (4 * i);
        goal |= (i + 1LL) << (4 * i);
    }
    unordered_set<long long> seen[2] = {{start}, {goal}};
    vector<long long> layer[2] = {{start}, {goal}};
    for (int steps = 1; !layer[steps % 2].empty(); steps++) {
        int side = steps % 2;
        vector<long long> grown;
        for (long long now : layer[side]) {
            long long lifted = now & 15;
            for (int k = 2; k <= n; k++) {
                lifted = lifted << 4 | (now >> (4 * k - 4) & 15);
                long long next = now >> (4 * k) << (4 * k) | lifted;
                if (seen[1 - side].count(next)) {
                    cout << steps << "\n";
                    return 0;
                }
                if (seen[side].insert(next).second) grown.push_back(next);
            }
        }
        layer[side].swap(grown);
    }
    cout << 0 << "\n";
}
