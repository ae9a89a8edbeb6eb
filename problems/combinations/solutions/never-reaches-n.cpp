#include <bits/stdc++.h>
using namespace std;

int n, k, chosen[20];

void extend(int count, int smallest) {
    if (count == k) {
        for (int i = 0; i < k; i++) cout << chosen[i] << (i + 1 < k ? ' ' : '\n');
        return;
    }
    for (int value = smallest; value < n; value++) {
        chosen[count] = value;
        extend(count + 1, value + 1);
    }
}

int main() {
    cin >> n >> k;
    extend(0, 1);
}
