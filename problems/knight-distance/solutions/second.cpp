#include <bits/stdc++.h>
using namespace std;

// Grows rings round the start, one move at a time.
int main() {
    int n, m, r, c, q;
    cin >> n >> m >> r >> c >> q;
    vector<int> dist(n * m, -1), ring = {(r - 1) * m + c - 1};
    dist[ring[0]] = 0;
    while (!ring.empty()) {
        vector<int> wider;
        for (int square : ring)
            for (int down = -2; down <= 2; down++)
                for (int right = -2; right <= 2; right++) {
                    if (abs(down * right) != 2) continue;
                    int x = square / m + down, y = square % m + right;
                    if (x < 0 || x >= n || y < 0 || y >= m || dist[x * m + y] != -1) continue;
                    dist[x * m + y] = dist[square] + 1;
                    wider.push_back(x * m + y);
                }
        ring = wider;
    }
    while (q--) {
        int x, y;
        cin >> x >> y;
        cout << dist[(x - 1) * m + y - 1] << "\n";
    }
}
