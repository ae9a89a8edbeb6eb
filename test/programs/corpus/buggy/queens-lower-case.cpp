#include <bits/stdc++.h>
using namespace std;

int n, chosen[10];

void solve(int row, int cols, int left, int right) {
    if (row == n) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) printf(chosen[i] == j ? "q" : ".");
            printf("\n");
        }
        printf("\n");
        return;
    }
    for (int j = 0; j < n; j++) {
        int bit = 1 << j;
        if ((cols | left | right) & bit) continue;
        chosen[row] = j;
        solve(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
}

int main() {
    scanf("%d", &n);
    solve(0, 0, 0, 0);
    return 0;
}
