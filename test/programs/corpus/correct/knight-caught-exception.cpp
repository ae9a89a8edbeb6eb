#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, r, c;
    cin >> n >> m >> r >> c;
    vector<vector<int>> id(n, vector<int>(m)), next(n * m);
    for (int i = 0; i < n * m; i++) id[i / m][i % m] = i;
    for (int i = 0; i < n * m; i++)
        for (int a : {-2, -1, 1, 2})
            for (int b : {2 / a, -2 / a}) {
                try {
                    next[i].push_back(id.at(i / m + a).at(i % m + b));
                } catch (const out_of_range &) {
                    // The jump leaves the board.
                }
            }
    vector<int> order(n * m);
    function<void(int, int)> tour = [&](int at, int step) {
        order[at] = step;
        if (step == n * m) {
            for (int i = 0; i < n * m; i++) cout << setw(3) << order[i] << (i % m == m - 1 ? "\n" : "");
            cout << "\n";
        }
        for (int to : next[at])
            if (!order[to]) tour(to, step + 1);
        order[at] = 0;
    };
    tour(id[r - 1][c - 1], 1);
}
