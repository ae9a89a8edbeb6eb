#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b, c;
    cin >> a >> b >> c;
    if (c == 0) {
        cout << 0 << endl;
        return 0;
    }
    map<pair<int, int>, int> d;
    queue<pair<int, int>> q;
    d[{0, 0}] = 0;
    q.push({0, 0});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        int now = d[{x, y}];
        int p = min(x, b - y), r = min(y, a - x);
        pair<int, int> to[6] = {{a, y}, {x, b}, {0, y}, {x, 0}, {x - p, y + p}, {x + r, y - r}};
        for (auto t : to) {
            if (d.count(t)) continue;
            if (t.first == c || t.second == c) {
                cout << now + 1 << endl;
                return 0;
            }
            d[t] = now + 1;
            q.push(t);
        }
    }
    cout << -1 << endl;
    return 0;
}
