#include <bits/stdc++.h>
using namespace std;
typedef long long LL;
int n;
LL a[40], s;
vector<LL> L, R;
void gen(int i, int end, LL sum, vector<LL>& out) {
    if (i == end) { out.push_back(sum); return; }
    gen(i + 1, end, sum, out);
    gen(i + 1, end, sum + a[i], out);
}
int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    cin >> s;
    gen(0, n / 2, 0, L);
    gen(n / 2, n, 0, R);
    sort(R.begin(), R.end());
    LL ways = 0;
    for (LL x : L) {
        auto p = equal_range(R.begin(), R.end(), s - x);
        ways += p.second - p.first;
    }
    cout << ways << endl;
}
