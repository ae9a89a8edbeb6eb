#include <bits/stdc++.h>
using namespace std;

// Branch and bound over chains in which every sum uses the last number. For n below 12509, one of them is shortest.
// No n up to 1000 needs more than 14 numbers, which gives the first bound.
int n, chain[15], bestLength = 15;
vector<int> best;

void search(int length) {
    int last = chain[length - 1];
    int needed = length;
    for (int reach = last; reach < n; reach *= 2) needed++;
    if (needed >= bestLength) return;
    if (last == n) {
        bestLength = length;
        best.assign(chain, chain + length);
        return;
    }
    for (int i = length - 1; i >= 0; i--) {
        if (last + chain[i] > n) continue;
        chain[length] = last + chain[i];
        search(length + 1);
    }
}

int main() {
    cin >> n;
    chain[0] = 1;
    search(1);
    cout << bestLength << "\n";
    for (int value : best) cout << value << " ";
    cout << "\n";
}
