#include <bits/stdc++.h>
using namespace std;

// Settles the secret's binary digits one at a time, from the highest.
int main() {
    long long n;
    cin >> n;
    long long below = 0;  // the greatest number known to be less than the secret
    for (long long bit = 1LL << 30; bit > 0; bit /= 2) {
        long long guess = below + bit;
        if (guess > n) continue;
        cout << guess << endl;
        string reply;
        if (!(cin >> reply) || reply == "correct") break;
        if (reply == "higher") below = guess;
    }
}
