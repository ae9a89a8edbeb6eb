#include <bits/stdc++.h>
using namespace std;

int a[10][10];
bool h[10][10], l[10][10], b[10][10];  // 行、列、宫

void mark(int x, int y, int v, bool on) {
    h[x][v] = l[y][v] = b[x / 3 * 3 + y / 3][v] = on;
}

bool dfs(int x, int y) {
    if (x == 9) return true;
    if (y == 9) return dfs(x + 1, 0);
    if (a[x][y]) return dfs(x, y + 1);
    for (int v = 1; v <= 9; v++) {
        if (h[x][v] || l[y][v] || b[x / 3 * 3 + y / 3][v]) continue;
        a[x][y] = v;
        mark(x, y, v, true);
        if (dfs(x, y + 1)) return true;
        mark(x, y, v, false);
        a[x][y] = 0;
    }
    return false;
}

int main() {
    for (int x = 0; x < 9; x++)
        for (int y = 0; y < 9; y++) {
            cin >> a[x][y];
            mark(x, y, a[x][y], true);
        }
    dfs(0, 0);
    for (int y = 0; y < 9; y++)
        for (int x = 0; x < 9; x++) cout << a[x][y] << (x == 8 ? "\n" : " ");
    return 0;
}
