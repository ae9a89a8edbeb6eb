#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> chainTo(n + 1);
    chainTo[1] = {1};
    queue<int> waiting;
    waiting.push(1);
    while (!waiting.empty()) {
        int last = waiting.front();
        waiting.pop();
        for (int value : chainTo[last]) {
            int sum = last + value;
            if (sum > n || !chainTo[sum].empty()) continue;
            chainTo[sum] = chainTo[last];
            chainTo[sum].push_back(sum);
            waiting.push(sum);
        }
    }
    vector<int> chain = chainTo[n];
    cout << chain.size() << "\n";
    for (int value : chain) cout << value << " ";
    cout << "\n";
}
