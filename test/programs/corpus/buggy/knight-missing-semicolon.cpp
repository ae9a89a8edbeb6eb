#include <bits/stdc++.h>
using namespace std;

int n, m, b[5][5];
int dr[] = {2, 2, -2, -2, 1, 1, -1, -1};
int dc[] = {1, -1, 1, -1, 2, -2, 2, -2};

void ride(int r, int c, int k) {
    if (r < 0 || c < 0 || r >= n || c >= m || b[r][c]) return;
    b[r][c] = k;
    if (k == n * m) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) printf("%d%c", b[i][j], j + 1 < m ? ' ' : '\n');
        printf("\n");
    }
    for (int i = 0; i < 8; i++) ride(r + dr[i], c + dc[i], k + 1);
    b[r][c] = 0;
}

int main() {
    int r, c

    // read the board and the starting square
    scanf("%d %d %d %d", &n, &m, &r, &c);
    ride(r - 1, c - 1, 1);
    return 0;
}
