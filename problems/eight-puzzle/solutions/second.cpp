#include <bits/stdc++.h>
using namespace std;

// A parity test, then iterative deepening, pruned by the tiles' distances from home.
const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};
int tray[9];

int estimate() {
    int total = 0;
    for (int i = 0; i < 9; i++)
        if (tray[i] != 0) total += abs(i / 3 - (tray[i] - 1) / 3) + abs(i % 3 - (tray[i] - 1) % 3);
    return total;
}

bool solvableIn(int moves, int gap, int previous) {
    int least = estimate();
    if (least > moves) return false;
    if (least == 0) return true;
    for (int d = 0; d < 4; d++) {
        int r = gap / 3 + DR[d], c = gap % 3 + DC[d], next = r * 3 + c;
        if (r < 0 || r > 2 || c < 0 || c > 2 || next == previous) continue;
        swap(tray[gap], tray[next]);
        bool found = solvableIn(moves - 1, next, gap);
        swap(tray[gap], tray[next]);
        if (found) return true;
    }
    return false;
}

int main() {
    int gap = 0, inversions = 0;
    for (int i = 0; i < 9; i++) {
        cin >> tray[i];
        if (tray[i] == 0) gap = i;
        else
            for (int j = 0; j < i; j++) inversions += tray[j] > tray[i];
    }
    if (inversions % 2 == 1) {
        cout << "-1\n";
        return 0;
    }
    int moves = 0;
    while (!solvableIn(moves, gap, -1)) moves++;
    cout << moves << "\n";
}
