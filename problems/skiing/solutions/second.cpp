#include <bits/stdc++.h>
using namespace std;

// No recursion: take the cells from the lowest up, so that every lower neighbour is already finished.
int height[100][100], run[100][100];

int main() {
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> cells;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            cin >> height[r][c];
            cells.push_back({height[r][c], r, c});
        }
    }
    sort(cells.begin(), cells.end());
    int answer = 0;
    for (auto [h, r, c] : cells) {
        int best = 0;
        if (r > 0 && height[r - 1][c] < h) best = max(best, run[r - 1][c]);
        if (r + 1 < n && height[r + 1][c] < h) best = max(best, run[r + 1][c]);
        if (c > 0 && height[r][c - 1] < h) best = max(best, run[r][c - 1]);
        if (c + 1 < m && height[r][c + 1] < h) best = max(best, run[r][c + 1]);
        run[r][c] = best + 1;
        answer = max(answer, run[r][c]);
    }
    cout << answer << "\n";
}
