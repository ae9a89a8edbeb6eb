#include <stdio.h>
#include <stdlib.h>

struct node {
    int x, y;
    struct node *next;
};
struct node *head = NULL, *tail = NULL;
int n, m, map[22][22], step[22][22];

void visit(int x, int y, int s) {
    if (!map[x][y] || step[x][y] != -1) return;
    step[x][y] = s;
    struct node *p = malloc(sizeof(struct node));
    p->x = x;
    p->y = y;
    p->next = NULL;
    if (head == NULL) head = p;
    tail->next = p;
    tail = p;
}

int main() {
    int i, j;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++) {
            scanf("%d", &map[i][j]);
            step[i][j] = -1;
        }
    visit(1, 1, 0);
    for (; head != NULL; head = head->next) {
        int x = head->x, y = head->y, s = step[x][y] + 1;
        visit(x + 1, y, s);
        visit(x - 1, y, s);
        visit(x, y + 1, s);
        visit(x, y - 1, s);
    }
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= m; j++) printf("%d ", step[i][j]);
        printf("\n");
    }
    return 0;
}
