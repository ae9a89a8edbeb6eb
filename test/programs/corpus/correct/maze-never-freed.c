#include <stdio.h>
#include <stdlib.h>

typedef struct Item {
    int cell;
    struct Item *next;
} Item;

Item *item(int cell) {
    Item *p = malloc(sizeof *p);
    p->cell = cell;
    p->next = NULL;
    return p;
}

int main(void) {
    int n, m, i;
    scanf("%d%d", &n, &m);
    int *open = malloc(n * m * sizeof(int)), *dist = malloc(n * m * sizeof(int));
    for (i = 0; i < n * m; i++) {
        scanf("%d", open + i);
        dist[i] = i ? -1 : 0;
    }
    for (Item *head = item(0), *tail = head; head; head = head->next) {
        int c = head->cell;
        int near[4] = {c - m, c + m, c % m ? c - 1 : -1, (c + 1) % m ? c + 1 : -1};
        for (i = 0; i < 4; i++) {
            int t = near[i];
            if ((unsigned)t >= (unsigned)(n * m) || !open[t] || dist[t] >= 0) continue;
            dist[t] = dist[c] + 1;
            tail->next = item(t);
            tail = tail->next;
        }
    }
    for (i = 0; i < n * m; i++) printf("%d%c", dist[i], (i + 1) % m ? ' ' : '\n');
    return 0;
}
