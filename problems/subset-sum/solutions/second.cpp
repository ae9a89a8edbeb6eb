#include <bits/stdc++.h>
using namespace std;

int n;
long long cards[36];

void collect(int index, int end, long long sum, vector<long long>& sums) {
    if (index == end) {
        sums.push_back(sum);
        return;
    }
    collect(index + 1, end, sum, sums);
    collect(index + 1, end, sum + cards[index], sums);
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> cards[i];
    long long target;
    cin >> target;
    vector<long long> first, second;
    collect(0, n / 2, 0, first);
    collect(n / 2, n, 0, second);
    sort(first.begin(), first.end());
    long long ways = 0;
    for (long long sum : second) {
        auto matches = equal_range(first.begin(), first.end(), target - sum);
        ways += matches.second - matches.first;
    }
    cout << ways << "\n";
}
