#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> chain;
    for (int value = n; value > 0; value = value % 2 ? value - 1 : value / 2) chain.push_back(value);
    reverse(chain.begin(), chain.end());
    cout << chain.size() << "\n";
    for (int value : chain) cout << value << " ";
    cout << "\n";
}
