#include <bits/stdc++.h>
using namespace std;

int main() {
    int low = 1, high;
    cin >> high;
    while (low <= high) {
        int middle = (low + high) / 2;  // Mistake: the sum may not fit in an int.
        cout << middle << endl;
        string reply;
        if (!(cin >> reply) || reply == "correct") break;
        if (reply == "higher") low = middle + 1;
        else high = middle - 1;
    }
}
