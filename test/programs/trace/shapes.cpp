#include <bits/stdc++.h>
#pragma GCC optimize(3)
#define int long long
#define rep(i, a, b) for (int i = (a); i < (b); i++)
#define FAST ios::sync_with_stdio(false); cin.tie(0);
using namespace std;

const int N = 100000;
struct Edge {
    int to, cost;
    bool operator<(const Edge &other) const { return cost < other.cost; }
} last;
vector<vector<Edge>> edges(N);
int far[N];
map<string, int> seen;
mt19937 dice;

template <class T> T twice(T x) { return x + x; }
constexpr int square(int x) { return x * x; }
bool odd(int x) { return x & 1; }

signed main() {
    FAST
    int a, b, never;
    cin >> a >> b;
    int table[a + 1][b + 1], fixed[square(2)] = {};
    rep(i, 0, 2) table[i][b] = fixed[i] = 7;
    far[77777]++;
    edges[1].push_back({2, 5});
    last.to = 9;
    seen["<b>x</b>"] = 1;
    queue<pair<int, int>> todo;
    stack<char> undo;
    priority_queue<int, vector<int>, greater<int>> heap;
    set<double> reals{2.5};
    vector<bool> bits(3);
    vector<string> rows{"ab", "cd"};
    tuple<int, string> both{1, "one"};
    todo.push({a, b});
    undo.push('x'), undo.push('y');
    heap.push(8), heap.push(3);
    bits[1] = true;
    rows[1][0] = '#';
    for (auto &[name, count] : seen) count += 4;
    auto down = [&](auto &&self, int left) -> int { return left ? self(self, left - 1) + 1 : 0; };
    switch (a) {
    case 1:
        int inner;
        inner = odd(a) + down(down, 1);
        break;
    }
    do a--; while (a > 0);
    if (b) goto end;
    int skipped;
end:
    cout << twice(b) - 1 << endl;
}
