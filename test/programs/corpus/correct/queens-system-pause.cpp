#include <iostream>
#include <cstdlib>
using namespace std;

int n, q[11];
bool col[11], sum[21], store[21];
bool *diff = store + 10;

void dfs(int r) {
    if (r > n) {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) cout << ".Q"[q[i] == j];
            cout << '\n';
        }
        cout << '\n';
        return;
    }
    for (int c = 1; c <= n; c++)
        if (!col[c] && !sum[r + c] && !diff[r - c]) {
            q[r] = c;
            col[c] = sum[r + c] = diff[r - c] = true;
            dfs(r + 1);
            col[c] = sum[r + c] = diff[r - c] = false;
        }
}

int main() {
    cin >> n;
    dfs(1);
    system("pause");
    return 0;
}
