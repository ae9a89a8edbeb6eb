#include <iostream>
using namespace std;

int n, len;
int a[30];

bool dfs(int k) {
    if (a[k] == n) return true;
    if (k == len) return false;
    if ((a[k] << (len - k)) <= n) return false;
    for (int i = k; i >= 1; i--) {
        if (a[k] + a[i] > n) continue;
        a[k + 1] = a[k] + a[i];
        if (dfs(k + 1)) return true;
    }
    return false;
}

int main() {
    cin >> n;
    a[1] = 1;
    len = 1;
    while (!dfs(1)) len++;
    cout << len << endl;
    for (int i = 1; i <= len; i++) cout << a[i] << " ";
    cout << endl;
    return 0;
}
