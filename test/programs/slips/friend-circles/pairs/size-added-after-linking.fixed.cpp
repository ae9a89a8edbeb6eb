#include <cstdio>
int fa[100010], num[100010];
int find(int x) {
    if (fa[x] != x) fa[x] = find(fa[x]);
    return fa[x];
}
int main() {
    int n, q;
    scanf("%d%d", &n, &q);
    for (int i = 1; i <= n; i++) fa[i] = i, num[i] = 1;
    for (int i = 1; i <= q; i++) {
        int op, a, b;
        scanf("%d%d%d", &op, &a, &b);
        if (op == 2) {
            if (find(a) == find(b)) printf("Yes\n");
            else printf("No\n");
        } else if (find(a) != find(b)) {
            num[find(b)] += num[find(a)];
            fa[find(a)] = find(b);
        }
    }
    int groups = 0, mx = 0;
    for (int i = 1; i <= n; i++)
        if (fa[i] == i) {
            groups++;
            if (num[i] > mx) mx = num[i];
        }
    printf("%d %d\n", groups, mx);
    return 0;
}
