#include <bits/stdc++.h>
using namespace std;

int n, m, r, c, ord[8][8];

void jump(int x, int y, int t) {
    ord[x][y] = t;
    if (t == n * n) {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) cout << setw(3) << ord[i][j];
            cout << '\n';
        }
        cout << '\n';
    }
    for (int a = max(1, x - 2); a <= min(n, x + 2); a++)
        for (int b = max(1, y - 2); b <= min(m, y + 2); b++)
            if (abs((a - x) * (b - y)) == 2 && !ord[a][b]) jump(a, b, t + 1);
    ord[x][y] = 0;
}

int main() {
    cin >> n >> m >> r >> c;
    jump(r, c, 1);
    return 0;
}
