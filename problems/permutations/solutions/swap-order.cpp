#include <bits/stdc++.h>
using namespace std;

int n, order[10];

void place(int position) {
    if (position == n) {
        for (int i = 0; i < n; i++) cout << order[i] << (i + 1 < n ? ' ' : '\n');
        return;
    }
    for (int i = position; i < n; i++) {
        swap(order[position], order[i]);
        place(position + 1);
        swap(order[position], order[i]);
    }
}

int main() {
    cin >> n;
    iota(order, order + n, 1);
    place(0);
}
