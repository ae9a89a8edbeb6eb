#include <bits/stdc++.h>
using namespace std;

const int DOWN[] = {1, 0}, RIGHT[] = {0, 1};
int n, m, paths;
string maze[5];
bool visited[5][5];

void walk(int row, int column) {
    if (maze[row][column] == 'T') {
        paths++;
        return;
    }
    for (int move = 0; move < 2; move++) {
        int r = row + DOWN[move], c = column + RIGHT[move];
        if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#' || visited[r][c]) continue;
        visited[r][c] = true;
        walk(r, c);
        visited[r][c] = false;
    }
}

int main() {
    cin >> n >> m;
    for (int row = 0; row < n; row++) cin >> maze[row];
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < m; column++) {
            if (maze[row][column] != 'S') continue;
            visited[row][column] = true;
            walk(row, column);
        }
    }
    cout << paths << '\n';
}
