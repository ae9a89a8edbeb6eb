#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, flips = 0;
    cin >> n;
    vector<int> cake(n);
    for (int& size : cake) cin >> size;
    for (int size = n; size > 1; size--) {
        int place = find(cake.begin(), cake.end(), size) - cake.begin();
        if (place == size - 1) continue;
        if (place > 0) {
            reverse(cake.begin(), cake.begin() + place + 1);
            flips++;
        }
        reverse(cake.begin(), cake.begin() + size);
        flips++;
    }
    cout << flips << "\n";
}
