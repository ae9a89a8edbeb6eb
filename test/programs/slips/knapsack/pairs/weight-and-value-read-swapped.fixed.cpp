#include <iostream>
#include <vector>
using namespace std;

struct Item {
    long long value, weight;
};

int main() {
    int n, c;
    cin >> n >> c;
    vector<Item> items(n);
    for (Item &it : items) {
        cin >> it.weight >> it.value;
    }
    vector<long long> dp(c + 1, 0);
    for (const Item &it : items) {
        for (int j = c; j >= it.weight; j--) {
            dp[j] = max(dp[j], dp[j - it.weight] + it.value);
        }
    }
    cout << dp[c] << endl;
}
