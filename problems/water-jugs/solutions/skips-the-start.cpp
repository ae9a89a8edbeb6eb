#include <bits/stdc++.h>
using namespace std;

// Wrong: looks for c only after an action.
int main() {
    int a, b, c;
    cin >> a >> b >> c;
    set<pair<int, int>> seen = {{0, 0}};
    queue<array<int, 3>> todo;
    todo.push({0, 0, 0});
    while (!todo.empty()) {
        auto [x, y, actions] = todo.front();
        todo.pop();
        if (actions > 0 && (x == c || y == c)) {
            cout << actions << "\n";
            return 0;
        }
        int there = min(x, b - y), back = min(y, a - x);
        pair<int, int> results[] = {{a, y}, {x, b}, {0, y}, {x, 0}, {x - there, y + there}, {x + back, y - back}};
        for (auto next : results)
            if (seen.insert(next).second) todo.push({next.first, next.second, actions + 1});
    }
    cout << "-1\n";
}
