#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    string start;
    for (int i = 0; i < n; i++) {
        int size;
        cin >> size;
        start += char('a' + size);
    }
    string goal = start;
    sort(goal.begin(), goal.end());
    map<string, int> flips = {{start, 0}};
    queue<string> waiting;
    waiting.push(start);
    while (!flips.count(goal)) {
        string now = waiting.front();
        waiting.pop();
        int steps = flips[now] + 1;
        for (int k = 2; k <= n; k++) {
            string next = now;
            reverse(next.begin(), next.begin() + k);
            if (flips.insert({next, steps}).second) waiting.push(next);
        }
    }
    cout << flips[goal] << "\n";
}
