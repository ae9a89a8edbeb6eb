#include <bits/stdc++.h>
using namespace std;

int main() {
    long long low = 1, high;
    cin >> high;
    while (low <= high) {
        long long middle = (low + high) / 2;
        cout << middle << endl;
        string reply;
        if (!(cin >> reply) || reply == "correct") break;
        if (reply == "higher") low = middle;  // Mistake: the middle is already ruled out.
        else high = middle - 1;
    }
}
