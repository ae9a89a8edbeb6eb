#include <bits/stdc++.h>
using namespace std;

// With the meetings in order of start, best[i] is the most that can be held among those from i on.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<pair<int, int>> meetings(n);
    for (auto &meeting : meetings) cin >> meeting.first >> meeting.second;
    sort(meetings.begin(), meetings.end());
    vector<int> starts(n), best(n + 1, 0);
    for (int i = 0; i < n; i++) starts[i] = meetings[i].first;
    for (int i = n - 1; i >= 0; i--) {
        int after = lower_bound(starts.begin(), starts.end(), meetings[i].second) - starts.begin();
        best[i] = max(best[i + 1], best[after] + 1);
    }
    cout << best[0] << "\n";
}
