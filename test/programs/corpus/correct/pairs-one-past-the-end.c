#include <stdio.h>
#include <stdlib.h>

static int compare(const void *p, const void *q) {
    unsigned x = *(const unsigned *)p, y = *(const unsigned *)q;
    return (x > y) - (x < y);
}

int main(void) {
    size_t n;
    unsigned k;
    if (scanf("%zu %u", &n, &k) != 2) return 1;
    unsigned a[n];
    unsigned *end = &a[n];
    unsigned long long sum = 0, pairs = 0;
    for (unsigned *p = a; p < end; p++) scanf("%u", p);
    qsort(a, n, sizeof *a, compare);
    for (size_t i = n; i-- > 0;) sum += a[i];
    for (unsigned *lo = a, *hi = end - 1; lo < hi;) {
        if (*lo + *hi <= k) pairs += hi - lo, lo++;
        else hi--;
    }
    printf("%llu\n%llu\n", pairs, sum);
}
