#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<vector<int>> jumps;
vector<int> route;

void print() {
    vector<int> step(n * m);
    for (int i = 0; i < n * m; i++) step[route[i]] = i + 1;
    for (int square = 0; square < n * m; square++) cout << step[square] << (square % m == m - 1 ? '\n' : ' ');
    cout << '\n';
}

// The squares are numbered in reading order, and `left` has a bit for each one not yet visited.
void extend(int square, int left) {
    route.push_back(square);
    left ^= 1 << square;
    if (left == 0) print();
    for (int next : jumps[square])
        if (left >> next & 1) extend(next, left);
    route.pop_back();
}

int main() {
    int r, c;
    cin >> n >> m >> r >> c;
    jumps.resize(n * m);
    for (int from = 0; from < n * m; from++)
        for (int to = 0; to < n * m; to++)
            if (abs(from / m - to / m) * abs(from % m - to % m) == 2) jumps[from].push_back(to);
    extend((r - 1) * m + c - 1, (1 << n * m) - 1);
}
