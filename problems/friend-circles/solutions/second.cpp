#include <bits/stdc++.h>
using namespace std;

// Keeps a list of each circle's members, and moves the shorter list into the longer.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> circle(n + 1);
    vector<vector<int>> members(n + 1);
    for (int i = 1; i <= n; i++) {
        circle[i] = i;
        members[i].push_back(i);
    }
    for (int i = 0; i < q; i++) {
        int type, a, b;
        cin >> type >> a >> b;
        int from = circle[a], to = circle[b];
        if (type == 2) {
            cout << (from == to ? "Yes" : "No") << "\n";
        } else if (from != to) {
            if (members[from].size() > members[to].size()) swap(from, to);
            for (int student : members[from]) {
                circle[student] = to;
                members[to].push_back(student);
            }
            members[from] = vector<int>();
        }
    }
    int circles = 0, largest = 0;
    for (int i = 1; i <= n; i++) {
        if (!members[i].empty()) circles++;
        largest = max(largest, int(members[i].size()));
    }
    cout << circles << " " << largest << "\n";
}
