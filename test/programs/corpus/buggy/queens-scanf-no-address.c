#include <stdio.h>

int n;
int at[12], col[12], up[24], down[24];

void try_row(int r) {
    int i, j;
    if (r == n) {
        for (i = 0; i < n; i++) {
            for (j = 0; j < n; j++) printf("%c", at[i] == j ? 'Q' : '.');
            printf("\n");
        }
        printf("\n");
        return;
    }
    for (j = 0; j < n; j++) {
        if (col[j] + up[r + j] + down[r - j + n] > 0) continue;
        at[r] = j;
        col[j] = up[r + j] = down[r - j + n] = 1;
        try_row(r + 1);
        col[j] = up[r + j] = down[r - j + n] = 0;
    }
}

int main() {
    scanf("%d", n);
    try_row(0);
    return 0;
}
