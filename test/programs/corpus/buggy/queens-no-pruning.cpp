#include <bits/stdc++.h>
using namespace std;

int n, p[12];

bool valid() {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (p[i] == p[j] || abs(p[i] - p[j]) == i - j) return false;
    return true;
}

void enumerate(int row) {
    if (row == n) {
        if (!valid()) return;
        for (int i = 0; i < n; i++) {
            string s(n, '.');
            s[p[i]] = 'Q';
            cout << s << '\n';
        }
        cout << '\n';
        return;
    }
    for (p[row] = 0; p[row] < n; p[row]++) enumerate(row + 1);
}

int main() {
    cin >> n;
    enumerate(0);
    return 0;
}
