#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> chain = {1};

bool extend(int steps) {
    if (chain.back() == n) return true;
    if (steps == 0) return false;
    for (int i = (int)chain.size() - 1; i >= 0; i--) {
        for (int j = i; j >= 0; j--) {
            int sum = chain[i] + chain[j];
            if (sum <= chain.back()) break;
            if (sum > n) continue;
            chain.push_back(sum);
            if (extend(steps - 1)) return true;
            chain.pop_back();
        }
    }
    return false;
}

int main() {
    cin >> n;
    int limit = 0;
    while (!extend(limit)) limit++;
    cout << chain.size() << "\n";
    for (int value : chain) cout << value << " ";
    cout << "\n";
}
