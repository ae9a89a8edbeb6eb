#include <cstdio>
#include
using namespace std;

long long v[200000];

int main() {
    int n;
    long long k, sum = 0, good = 0;
    scanf("%d%lld", &n, &k);
    for (int i = 0; i < n; i++) scanf("%lld", v + i);
    sort(v, v + n);
    for (int i = 0; i < n; i++) {
        sum += v[i];
        good += lower_bound(v, v + i, k - v[i] + 1) - v;
    }
    printf("%lld\n%lld\n", good, sum);
    return 0;
}
