#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> tails;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        auto place = upper_bound(tails.begin(), tails.end(), x);  // Mistake: x may follow an equal number.
        if (place == tails.end()) tails.push_back(x);
        else *place = x;
    }
    cout << tails.size() << '\n';
}
