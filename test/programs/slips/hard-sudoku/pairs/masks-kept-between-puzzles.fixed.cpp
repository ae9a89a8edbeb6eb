#include <bits/stdc++.h>
using namespace std;

int a[9][9], R[9], C[9], B[9];

void flip(int i, int j, int d) {
    R[i] ^= 1 << d;
    C[j] ^= 1 << d;
    B[i / 3 * 3 + j / 3] ^= 1 << d;
}

bool solve() {
    int bi = -1, bj = -1, best = 10, opts = 0;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++) {
            if (a[i][j]) continue;
            int mask = ~(R[i] | C[j] | B[i / 3 * 3 + j / 3]) & 1022;
            int cnt = __builtin_popcount(mask);
            if (cnt < best) {
                best = cnt;
                bi = i;
                bj = j;
                opts = mask;
            }
        }
    if (bi == -1) return true;
    for (int d = 1; d <= 9; d++) {
        if (!(opts >> d & 1)) continue;
        a[bi][bj] = d;
        flip(bi, bj, d);
        if (solve()) return true;
        flip(bi, bj, d);
        a[bi][bj] = 0;
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        for (int i = 0; i < 9; i++) R[i] = C[i] = B[i] = 0;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++) {
                cin >> a[i][j];
                if (a[i][j]) flip(i, j, a[i][j]);
            }
        solve();
        for (int i = 0; i < 9; i++) {
            for (int j = 0; j < 9; j++) cout << a[i][j] << " ";
            cout << "\n";
        }
        cout << "\n";
    }
}
