#include <bits/stdc++.h>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<vector<int>> maze(rows, vector<int>(cols));
    vector<vector<int>> dist(rows, vector<int>(cols, -1));
    for (auto &row : maze)
        for (auto &cell : row) cin >> cell;
    const vector<pair<int, int>> dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    queue<pair<int, int>> todo;
    todo.emplace(0, 0);
    dist.at(0).at(0) = 0;
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        for (auto [dr, dc] : dirs) {
            int nr = r + dr, nc = c + dc;
            if (nr < 0 || nr >= rows || nc < 0 || nc > cols) continue;
            if (maze.at(nr).at(nc) == 0) continue;
            if (dist.at(nr).at(nc) != -1) continue;
            dist.at(nr).at(nc) = dist.at(r).at(c) + 1;
            todo.emplace(nr, nc);
        }
    }
    for (auto &row : dist) {
        for (int d : row) cout << d << " ";
        cout << "\n";
    }
}
