#include <iostream>
using namespace std;

int n, m;
int a[25][25], step[25][25];

void walk(int x, int y, int k) {
    if (a[x][y] == 0) return;
    if (step[x][y] != -1 && step[x][y] <= k) return;
    step[x][y] = k;
    walk(x + 1, y, k + 1);
    walk(x, y + 1, k + 1);
    walk(x - 1, y, k + 1);
    walk(x, y - 1, k + 1);
}

int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            cin >> a[i][j];
            step[i][j] = -1;
        }
    }
    walk(1, 1, 0);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j < m; j++) cout << step[i][j] << " ";
        cout << step[i][m] << endl;
    }
    return 0;
}
