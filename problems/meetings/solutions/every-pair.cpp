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
    stable_sort(meetings.begin(), meetings.end(), [](Meeting a, Meeting b) { return a.end < b.end; });
    vector<int> best(n, 1);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {  // Too slow: this looks at every pair.
            if (meetings[j].end <= meetings[i].start) best[i] = max(best[i], best[j] + 1);
        }
    }
    cout << *max_element(best.begin(), best.end()) << "\n";
}
