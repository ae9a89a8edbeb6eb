#include <bits/stdc++.h>
using namespace std;

int main() {
    unsigned a, b;
    cin >> a >> b;
    cout << a + b << '\n';
}
