#include <bits/stdc++.h>
using namespace std;
int a[200005], f[200005], len;
int main()
{
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", a + i);
    f[0] = -2000000000;
    for (int i = 1; i <= n; i++)
    {
        if (a[i] > f[len]) f[++len] = a[i];
        else *lower_bound(f + 1, f + len + 1, a[i]) = a[i];
    }
    printf("%d\n", len);
    return 0;
}
