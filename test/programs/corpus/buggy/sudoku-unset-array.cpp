#include <bits/stdc++.h>
using namespace std;

int s[9][9];

bool fillFrom(int r, int c) {
    if (c == 9) r++, c = 0;
    if (r == 9) return true;
    if (s[r][c] != 0) return fillFrom(r, c + 1);
    int used[10];
    for (int i = 0; i < 9; i++) {
        used[s[r][i]] = 1;
        used[s[i][c]] = 1;
        used[s[r - r % 3 + i / 3][c - c % 3 + i % 3]] = 1;
    }
    for (int v = 1; v <= 9; v++) {
        if (used[v]) continue;
        s[r][c] = v;
        if (fillFrom(r, c + 1)) return true;
    }
    s[r][c] = 0;
    return false;
}

int main() {
    for (auto &row : s)
        for (int &v : row) cin >> v;
    fillFrom(0, 0);
    for (auto &row : s) {
        for (int v : row) cout << v << ' ';
        cout << '\n';
    }
    return 0;
}
