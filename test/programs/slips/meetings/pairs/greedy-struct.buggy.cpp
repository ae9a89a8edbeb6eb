#include <bits/stdc++.h>
using namespace std;
struct meet {
    int s, e;
} a[200005];
bool cmp(meet x, meet y) {
    return x.e - x.s < y.e - y.s;
}
int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i].s >> a[i].e;
    sort(a, a + n, cmp);
    map<int, int> room;
    for (int i = 0; i < n; i++) {
        auto it = room.lower_bound(a[i].s);
        if (it != room.end() && it->first < a[i].e) continue;
        if (it != room.begin() && prev(it)->second > a[i].s) continue;
        room[a[i].s] = a[i].e;
    }
    cout << room.size() << endl;
}
