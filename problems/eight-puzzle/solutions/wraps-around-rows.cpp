#include <bits/stdc++.h>
using namespace std;

// Wrong: the gap can pass from the end of a row to the start of the next.
int main() {
    string start(9, '0');
    for (char& tile : start) cin >> tile;
    unordered_map<string, int> dist = {{start, 0}};
    queue<string> todo;
    todo.push(start);
    while (!todo.empty()) {
        string tray = todo.front();
        todo.pop();
        int moves = dist[tray], gap = tray.find('0');
        if (tray == "123456780") {
            cout << moves << "\n";
            return 0;
        }
        for (int place : {gap - 3, gap + 3, gap - 1, gap + 1}) {
            if (place < 0 || place > 8) continue;
            string next = tray;
            swap(next[gap], next[place]);
            if (dist.emplace(next, moves + 1).second) todo.push(next);
        }
    }
    cout << "-1\n";
}
