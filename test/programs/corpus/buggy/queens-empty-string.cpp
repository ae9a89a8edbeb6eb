#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> q;

bool safe(int c) {
    int r = q.size();
    for (int i = 0; i < r; i++)
        if (q[i] == c || abs(q[i] - c) == r - i) return false;
    return true;
}

void place() {
    if ((int)q.size() == n) {
        for (int c : q) {
            string row;
            for (int j = 0; j < n; j++)
                row[j] = (j == c ? 'Q' : '.');
            cout << row << "\n";
        }
        cout << "\n";
        return;
    }
    for (int c = 0; c < n; c++)
        if (safe(c)) {
            q.push_back(c);
            place();
            q.pop_back();
        }
}

int main() {
    cin >> n;
    place();
}
