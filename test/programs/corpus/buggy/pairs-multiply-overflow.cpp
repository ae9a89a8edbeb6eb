#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long k;
    scanf("%d%lld", &n, &k);
    vector<int> v(n);
    for (int &x : v) scanf("%d", &x);
    sort(v.begin(), v.end());
    long long pairs = 0, sum = 0;
    for (int i = 0; i < n; i++)
        pairs += upper_bound(v.begin(), v.begin() + i, k - v[i]) - v.begin();
    for (int i = 0; i < n;) {
        int times = upper_bound(v.begin(), v.end(), v[i]) - v.begin() - i;
        sum += v[i] * times;
        i += times;
    }
    printf("%lld\n%lld\n", pairs, sum);
    return 0;
}
