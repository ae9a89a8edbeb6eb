#include <bits/stdc++.h>
using namespace std;

long long a[200005];

int main() {
    int n;
    long long k;
    scanf("%d%lld", &n, &k);
    long long sum = 0, cnt = 0;
    for (int i = 0; i < n; i++) {
        scanf("%lld", &a[i]);
        sum += a[i];
    }
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (a[i] + a[j] <= k) cnt++;
    printf("%lld\n%lld\n", cnt, sum);
    return 0;
}
