#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;

int h[102][102], f[102][102];

int main() {
    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> cells;
    for (int i = 1; i <= n; ++i)
        for (int j = 1; j <= m; ++j) {
            cin >> h[i][j];
            cells.emplace_back(h[i][j], i, j);
        }
    sort(cells.begin(), cells.end());
    int ans = 0;
    for (auto [z, i, j] : cells) {
        f[i][j] = 1;
        if (h[i - 1][j] < z) f[i][j] = max(f[i][j], f[i - 1][j] + 1);
        if (h[i + 1][j] < z) f[i][j] = max(f[i][j], f[i + 1][j] + 1);
        if (h[i][j - 1] < z) f[i][j] = max(f[i][j], f[i][j - 1] + 1);
        if (h[i][j + 1] < z) f[i][j] = max(f[i][j], f[i][j + 1] + 1);
        ans = max(ans, f[i][j]);
    }
    cout << ans << '\n';
}
