#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    double total = 0;
    for (int i = 0; i < n; i++) {
        double entry = 0;
        cin >> entry;
        total += entry;
    }
    printf("%.0f\n", total);
}
