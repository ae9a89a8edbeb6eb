#include <bits/stdc++.h>
using namespace std;

int main() {
    int a = 0, b = 0;
    while (scanf("%d %d", &a, &b)) printf("%d\n", a + b);
}
