#include <stdio.h>
#include <string.h>

static const int jump[8] = {19, 17, 11, 7, -7, -11, -17, -19};
static int n, m;

static void tour(const signed char *corner, signed char *at, int step) {
    *at = step;
    if (step == n * m) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) printf("%4d", corner[i * 9 + j]);
            putchar('\n');
        }
        putchar('\n');
    }
    for (int i = 0; i < 8; i++)
        if (at[jump[i]] == 0) tour(corner, at + jump[i], step + 1);
    *at = 0;
}

int main(void) {
    signed char board[81], *corner = board + 20;
    int r, c;
    scanf("%d %d %d %d", &n, &m, &r, &c);
    memset(board, 0x3f, sizeof board);
    for (int i = 0; i < n; i++) memset(corner + i * 9, 0, m);
    tour(corner, corner + (r - 1) * 9 + c - 1, 1);
    return 0;
}
