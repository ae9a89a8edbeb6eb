#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<int>> Grid;

int n, m;
Grid h;

int longest(int r, int c, Grid memo) {
    if (memo[r][c] > 0) return memo[r][c];
    int best = 0;
    if (r > 0 && h[r - 1][c] < h[r][c]) best = max(best, longest(r - 1, c, memo));
    if (r + 1 < n && h[r + 1][c] < h[r][c]) best = max(best, longest(r + 1, c, memo));
    if (c > 0 && h[r][c - 1] < h[r][c]) best = max(best, longest(r, c - 1, memo));
    if (c + 1 < m && h[r][c + 1] < h[r][c]) best = max(best, longest(r, c + 1, memo));
    memo[r][c] = best + 1;
    return memo[r][c];
}

int main() {
    cin >> n >> m;
    h = Grid(n, vector<int>(m));
    for (auto &row : h)
        for (int &x : row) cin >> x;
    Grid memo(n, vector<int>(m, 0));
    int answer = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            answer = max(answer, longest(r, c, memo));
    cout << answer << endl;
}
