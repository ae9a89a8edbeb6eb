#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> p(n);
    iota(p.begin(), p.end(), 0);
    do {  // 枚举全排列（按“字典序”）
        bool ok = true;
        for (int i = 0; i < n && ok; i++)
            for (int j = 0; j < i && ok; j++) ok = abs(p[i] - p[j]) != i - j;
        if (!ok) continue;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (p[i] == j) cout << “Q”;
                else cout << ".";
            }
            cout << "\n";
        }
        cout << "\n";
    } while (next_permutation(p.begin(), p.end()));
    return 0;
}
