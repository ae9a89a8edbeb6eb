#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, height[100][100];
bool visited[100][100];

int longest(int r, int c) {
    visited[r][c] = true;
    int best = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m || visited[nr][nc]) continue;
        if (height[nr][nc] < height[r][c]) best = max(best, 1 + longest(nr, nc));
    }
    return best;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> height[r][c];
    int answer = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) answer = max(answer, longest(r, c));
    cout << answer << "\n";
}
