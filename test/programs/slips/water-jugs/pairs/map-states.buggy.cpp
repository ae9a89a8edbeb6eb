#include <bits/stdc++.h>
using namespace std;
map<pair<int,int>,int> d;
queue<pair<int,int>> q;
void tryPush(int x, int y, int s) {
    if (d.count({x, y})) return;
    d[{x, y}] = s;
    q.push({x, y});
}
int main() {
    int a, b, c;
    cin >> a >> b >> c;
    tryPush(0, 0, 0);
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        int s = d[{x, y}];
        if (x == c || y == c || x + y == c) {
            cout << s;
            return 0;
        }
        tryPush(a, y, s + 1);
        tryPush(x, b, s + 1);
        tryPush(0, y, s + 1);
        tryPush(x, 0, s + 1);
        int t = min(x, b - y);
        tryPush(x - t, y + t, s + 1);
        t = min(y, a - x);
        tryPush(x + t, y - t, s + 1);
    }
    cout << -1;
}
