#include <stdio.h>
int n;
int a[12], used[12];
void dfs(int k)
{
    int i;
    if (k > n)
    {
        for (i = 1; i < n; i++)
            printf("%d ", a[i]);
        printf("%d\n", a[n]);
        return;
    }
    for (i = 1; i <= n; i++)
    {
        if (used[i] == 0)
        {
            used[i] = 1;
            a[k] = i;
            dfs(k + 1);
            used[i] = 0;
        }
    }
}
int main()
{
    scanf("%d", &n);
    dfs(1);
    return 0;
}
