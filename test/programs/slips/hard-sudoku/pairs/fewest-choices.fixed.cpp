#include <bits/stdc++.h>
using namespace std;
int g[9][9], R[9], C[9], B[9];
bool done;
void flip(int i, int j, int v) {
    R[i] ^= 1 << v;
    C[j] ^= 1 << v;
    B[i / 3 * 3 + j / 3] ^= 1 << v;
}
void go() {
    int bi = -1, bj = -1, bm = 0, best = 10;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++)
            if (!g[i][j]) {
                int m = 1022 & ~(R[i] | C[j] | B[i / 3 * 3 + j / 3]);
                int c = __builtin_popcount(m);
                if (c < best) best = c, bi = i, bj = j, bm = m;
            }
    if (bi < 0) {
        done = true;
        return;
    }
    for (int v = 1; v <= 9; v++)
        if (bm >> v & 1) {
            g[bi][bj] = v;
            flip(bi, bj, v);
            go();
            if (done) return;
            flip(bi, bj, v);
            g[bi][bj] = 0;
        }
}
void solve() {
    memset(R, 0, sizeof R);
    memset(C, 0, sizeof C);
    memset(B, 0, sizeof B);
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 9; j++) {
            cin >> g[i][j];
            if (g[i][j]) flip(i, j, g[i][j]);
        }
    done = false;
    go();
    for (int i = 0; i < 9; i++) {
        for (int j = 0; j < 9; j++) cout << g[i][j] << (j < 8 ? " " : "\n");
    }
    cout << "\n";
}
int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
