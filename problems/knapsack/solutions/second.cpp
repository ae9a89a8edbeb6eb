#include <bits/stdc++.h>
using namespace std;

int n, capacity;
vector<int> weight;
vector<long long> value;
vector<vector<long long>> memo;

// The most that the items from `item` on can add, given `room`.
long long best(int item, int room) {
    if (item == n) return 0;
    long long &result = memo[item][room];
    if (result != -1) return result;
    result = best(item + 1, room);
    if (weight[item] <= room) result = max(result, value[item] + best(item + 1, room - weight[item]));
    return result;
}

int main() {
    cin >> n >> capacity;
    weight.resize(n);
    value.resize(n);
    for (int i = 0; i < n; i++) cin >> weight[i] >> value[i];
    memo.assign(n, vector<long long>(capacity + 1, -1));
    cout << best(0, capacity) << '\n';
}
