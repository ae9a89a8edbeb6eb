#include <bits/stdc++.h>
using namespace std;
int n, len;
int a[200005], d[200005];
int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", a + i);
    d[0] = -2e9;
    for (int i = 1; i <= n; i++) {
        if (a[i] > d[len]) {
            d[++len] = a[i];
        } else {
            int p = lower_bound(d + 1, d + len + 1, a[i]) - d;
            d[p] = a[i];
        }
    }
    printf("%d\n", len);
    return 0;
}
