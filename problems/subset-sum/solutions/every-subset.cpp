#include <bits/stdc++.h>
using namespace std;

int n;
long long cards[36];

long long choose(int index, long long missing) {
    if (missing == 0) return 1;
    if (missing < 0 || index == n) return 0;
    return choose(index + 1, missing) + choose(index + 1, missing - cards[index]);
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> cards[i];
    long long target;
    cin >> target;
    cout << choose(0, target) << "\n";
}
