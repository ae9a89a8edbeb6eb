#include <bits/stdc++.h>
using namespace std;

long long a[200005];

int main() {
    int n;
    long long k, sum = 0, ans = 0;
    scanf("%d %lld", &n, &k);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &a[i]);
        sum += a[i];
    }
    sort(a, a + n);
    stack<long long> st;
    for (int i = 0; i < n; i++) st.push(a[i]);
    for (int i = 0; i < n; i++) {
        while (st.top() + a[i] > k)
            st.pop();
        ans += max(0, (int)st.size() - i - 1);
    }
    printf("%lld\n%lld\n", ans, sum);
    return 0;
}
