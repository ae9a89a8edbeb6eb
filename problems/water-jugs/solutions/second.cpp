#include <bits/stdc++.h>
using namespace std;

// No search: a best plan never undoes an action, so it always pours the same way. Try both ways.
int keepPouring(int from, int to, int wanted) {
    int x = 0, y = 0, actions = 0;
    while (x != wanted && y != wanted) {
        if (x == 0) {
            x = from;
        } else if (y == to) {
            y = 0;
        } else {
            int poured = min(x, to - y);
            x -= poured;
            y += poured;
        }
        actions++;
    }
    return actions;
}

int main() {
    int a, b, c;
    cin >> a >> b >> c;
    if (c > max(a, b) || c % gcd(a, b) != 0) cout << "-1\n";
    else cout << min(keepPouring(a, b, c), keepPouring(b, a, c)) << "\n";
}
