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
    // Mistake: the meeting that starts first may be very long.
    stable_sort(meetings.begin(), meetings.end(), [](Meeting a, Meeting b) { return a.start < b.start; });
    int held = 0, lastEnd = -1;
    for (Meeting m : meetings) {
        if (m.start >= lastEnd) {
            held++;
            lastEnd = m.end;
        }
    }
    cout << held << "\n";
}
