#include <bits/stdc++.h>
using namespace std;

int n, k, chosen[20];
bool used[20];

void extend(int count) {
    if (count == k) {
        if (!is_sorted(chosen, chosen + k)) return;
        for (int i = 0; i < k; i++) cout << chosen[i] << (i + 1 < k ? ' ' : '\n');
        return;
    }
    for (int value = 1; value <= n; value++) {
        if (used[value]) continue;
        used[value] = true;
        chosen[count] = value;
        extend(count + 1);
        used[value] = false;
    }
}

int main() {
    cin >> n >> k;
    extend(0);
}
