#include <bits/stdc++.h>
using namespace std;

// Go through the permutations of the columns in order, skipping all that begin with a clash on a diagonal.
int main() {
    int n;
    cin >> n;
    vector<int> column(n);
    iota(column.begin(), column.end(), 0);
    do {
        int clash = -1;
        for (int row = 1; row < n && clash == -1; row++)
            for (int above = 0; above < row; above++)
                if (abs(column[row] - column[above]) == row - above) clash = row;
        if (clash != -1) {
            // With the rest in falling order, this is the last permutation that begins this way.
            sort(column.begin() + clash + 1, column.end(), greater<int>());
            continue;
        }
        for (int queen : column) {
            string line(n, '.');
            line[queen] = 'Q';
            cout << line << '\n';
        }
        cout << '\n';
    } while (next_permutation(column.begin(), column.end()));
}
