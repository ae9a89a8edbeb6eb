#include <bits/stdc++.h>
using namespace std;

vector<int> needs[100001], order;
bool visited[100001], cycle;

void take(int course) {
    visited[course] = true;
    for (int needed : needs[course]) {
        if (visited[needed]) cycle = true;  // Mistake: it may have been taken already, which is fine.
        else take(needed);
    }
    order.push_back(course);
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        needs[b].push_back(a);
    }
    for (int course = 1; course <= n; course++)
        if (!visited[course]) take(course);
    if (cycle) order = {-1};
    for (int course : order) cout << course << ' ';
    cout << '\n';
}
