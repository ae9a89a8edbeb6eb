#include <bits/stdc++.h>
using namespace std;

enum State { UNSEEN, ON_PATH, TAKEN };

// Depth-first: a course is taken once all that it needs have been. The path is a stack, as it can be n long.
int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> needs(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        needs[b].push_back(a);
    }

    vector<State> state(n + 1, UNSEEN);
    vector<int> order, path;
    for (int start = 1; start <= n; start++) {
        if (state[start] == UNSEEN) path.push_back(start);
        while (!path.empty()) {
            int course = path.back();
            state[course] = ON_PATH;
            if (needs[course].empty()) {
                state[course] = TAKEN;
                order.push_back(course);
                path.pop_back();
                continue;
            }
            int needed = needs[course].back();
            needs[course].pop_back();
            if (state[needed] == ON_PATH) {
                cout << "-1\n";
                return 0;
            }
            if (state[needed] == UNSEEN) path.push_back(needed);
        }
    }
    for (int course : order) cout << course << ' ';
    cout << '\n';
}
