#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n, p[15];

int gaps() {
    int g = 0;
    for (int i = 0; i < n; i++)
        if (abs(p[i] - p[i + 1]) != 1) g++;
    return g;
}

bool dfs(int left, int last) {
    int g = gaps();
    if (g == 0) return true;
    if (g > left) return false;
    for (int k = 2; k < n; k++) {
        if (k == last) continue;
        reverse(p, p + k);
        bool ok = dfs(left - 1, k);
        reverse(p, p + k);
        if (ok) return true;
    }
    return false;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> p[i];
    p[n] = n + 1;
    int depth = 0;
    while (!dfs(depth, 0)) depth++;
    cout << depth << endl;
}
