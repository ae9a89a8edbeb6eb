#include <bits/stdc++.h>
#define all(v) (v).begin(), (v).end()
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> v(n);
    for (auto &p : v) cin >> p.first >> p.second;
    sort(all(v), [](const pair<int, int> &a, const pair<int, int> &b) {
        return a.second < b.second;
    });
    int held = 0, freeAt = -1;
    for (auto &p : v) {
        if (p.first > freeAt) {
            held++;
            freeAt = p.second;
        }
    }
    cout << held << '\n';
}
