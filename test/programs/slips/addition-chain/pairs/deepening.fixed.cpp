#include <iostream>
using namespace std;
int n, lim, p[30];
bool dfs(int u) {
    if (u == lim) return p[u] == n;
    if ((p[u] << (lim - u)) < n) return false;
    for (int i = u; i >= 1; i--) {
        int x = p[u] + p[i];
        if (x > n) continue;
        p[u + 1] = x;
        if (dfs(u + 1)) return true;
    }
    return false;
}
int main() {
    cin >> n;
    p[1] = 1;
    lim = 1;
    while (!dfs(1)) lim++;
    cout << lim << endl;
    for (int i = 1; i <= lim; i++) cout << p[i] << " ";
    cout << endl;
}
