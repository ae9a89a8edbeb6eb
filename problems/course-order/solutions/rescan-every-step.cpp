#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> rules(m);
    for (auto &rule : rules) cin >> rule.first >> rule.second;
    vector<int> taken(n + 1), order;
    for (int step = 0; step < n; step++) {
        // Slow: every rule is read again for every course taken.
        vector<int> blocked = taken;
        for (auto &rule : rules)
            if (!taken[rule.first]) blocked[rule.second] = 1;
        int course = 1;
        while (course <= n && blocked[course]) course++;
        if (course > n) {
            cout << "-1\n";
            return 0;
        }
        taken[course] = 1;
        order.push_back(course);
    }
    for (int course : order) cout << course << ' ';
    cout << '\n';
}
