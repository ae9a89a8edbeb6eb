#include <bits/stdc++.h>
using namespace std;

int n;

int nextColumn(const int *at, int row, int c) {
    while (true) {
        if (++c == n) return -1;
        int i;
        for (i = 0; i < row; i++)
            if (at[i] == c || abs(at[i] - c) == row - i) break;
        if (i == row) return c;
    }
}

char symbol(bool queen) {
    switch ((int)queen) {
        case 0: return '.';
        case 1: return 'Q';
    }
}

int main() {
    int at[10], row = 0;
    scanf("%d", &n);
    at[0] = -1;
    for (;;) {
        at[row] = nextColumn(at, row, at[row]);
        if (at[row] < 0) {
            if (--row < 0) return 0;
        } else if (row + 1 < n) {
            at[++row] = -1;
        } else {
            for (int i = 0; i < n; i++, puts(""))
                for (int j = 0; j < n; j++) putchar(symbol(at[i] == j));
            puts("");
        }
    }
}
