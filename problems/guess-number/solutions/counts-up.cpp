#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    // Mistake: each guess rules out only one number.
    for (int guess = 1; guess <= n; guess++) {
        cout << guess << endl;
        string reply;
        if (!(cin >> reply) || reply == "correct") break;
    }
}
