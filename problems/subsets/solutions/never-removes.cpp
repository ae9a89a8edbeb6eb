#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> chosen;

void decide(int value) {
    if (value > n) {
        cout << chosen.size();
        for (int member : chosen) cout << ' ' << member;
        cout << '\n';
        return;
    }
    decide(value + 1);
    chosen.push_back(value);
    decide(value + 1);
}

int main() {
    cin >> n;
    decide(1);
}
