#include <bits/stdc++.h>
using namespace std;

int main() {
    long long low = 1, high;
    if (scanf("%lld", &high) != 1) return 0;
    while (low <= high) {
        long long middle = (low + high) / 2;
        printf("%lld\n", middle);  // Mistake: the guess stays in the buffer.
        char reply[16];
        if (scanf("%15s", reply) != 1 || reply[0] == 'c') break;
        if (reply[0] == 'h') low = middle + 1;
        else high = middle - 1;
    }
}
