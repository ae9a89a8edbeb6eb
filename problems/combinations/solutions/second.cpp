#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    // Rows of k ones and n - k zeros, from the greatest down, are the choices in lexicographic order.
    vector<int> taken(n);
    fill_n(taken.begin(), k, 1);
    do {
        string line;
        for (int i = 0; i < n; i++) {
            if (taken[i]) line += to_string(i + 1) + ' ';
        }
        line.back() = '\n';
        cout << line;
    } while (prev_permutation(taken.begin(), taken.end()));
}
