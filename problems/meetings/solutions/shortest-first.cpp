#include <bits/stdc++.h>
using namespace std;

struct Meeting {
    int start, end;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Meeting> meetings(n);
    for (Meeting &m : meetings) cin >> m.start >> m.end;
    // Mistake: one short meeting may block two others.
    stable_sort(meetings.begin(), meetings.end(), [](Meeting a, Meeting b) { return a.end - a.start < b.end - b.start; });
    map<int, int> held;  // from end to start
    for (Meeting m : meetings) {
        auto later = held.upper_bound(m.start);
        if (later == held.end() || later->second >= m.end) held[m.end] = m.start;
    }
    cout << held.size() << "\n";
}
