#include <bits/stdc++.h>
using namespace std;

inline long long read() {
    long long x = 0;
    int ch = getchar();
    while (ch != EOF && !isdigit(ch)) ch = getchar();
    while (isdigit(ch)) x = (x << 3) + (x << 1) + (ch ^ 48), ch = getchar();
    return x;
}

int main() {
    long long a[200000], prefix[2000001];
    int n = read();
    long long k = read(), ans = 0;
    prefix[0] = 0;
    for (int i = 0; i < n; i++) {
        a[i] = read();
        prefix[i + 1] = prefix[i] + a[i];
    }
    sort(&a[0], &a[n]);
    for (long long *p = a; p != &a[n]; p++) ans += upper_bound(a, p, k - *p) - a;
    printf("%lld\n%lld\n", ans, prefix[n]);
    return 0;
}
