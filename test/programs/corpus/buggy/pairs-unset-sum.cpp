#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long k;
    cin >> n >> k;
    vector<long long> nums;
    long long sum, count = 0;
    for (int i = 0; i < n; i++) {
        long long x;
        cin >> x;
        nums.push_back(x);
        sum += x;
    }
    sort(nums.begin(), nums.end());
    for (auto it = nums.begin(); it != nums.end(); ++it)
        count += upper_bound(it + 1, nums.end(), k - *it) - (it + 1);
    cout << count << endl;
    cout << sum << endl;
    return 0;
}
