#include <bits/stdc++.h>
using namespace std;

int n, m;
int open_[400], dist[400];

void bfs() {
    memset(dist, -1, sizeof(dist));
    deque<int> q = {0};
    dist[0] = 0;
    while (q.size()) {
        int id = q.front();
        q.pop_front();
        int x = id / m;
        int y = id - x * m;
        vector<int> near;
        if (x > 0) near.push_back(id - m);
        if (x + 1 < n) near.push_back(id + m);
        if (y > 0) near.push_back(id - 1);
        if (y + 1 < m) near.push_back(id + 1);
        for (int t : near)
            if (open_[t] && dist[t] < 0) {
                dist[t] = dist[id] + 1;
                q.push_back(t);
            }
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n * m; i++) cin >> open_[i];
    bfs();
    for (int i = 0; i < n * m; i++) cout << dist[i] << ((i + 1) % m ? " " : "\n");
    return 0;
}
