#include <bits/stdc++.h>
using namespace std;

int n, order[10];
bool used[10];

void place(int position) {
    if (position == n) {
        for (int i = 0; i < n; i++) cout << order[i] << (i + 1 < n ? ' ' : '\n');
        return;
    }
    for (int value = 1; value <= n; value++) {
        if (used[value]) continue;
        used[value] = true;
        order[position] = value;
        place(position + 1);
    }
}

int main() {
    cin >> n;
    place(0);
}
