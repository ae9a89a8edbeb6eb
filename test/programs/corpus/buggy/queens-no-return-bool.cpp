#include <bits/stdc++.h>
using namespace std;

int n, x[15];

// 判断第 k 行能否放在第 c 列
bool check(int k, int c)
{
    for (int i = 1; i < k; i++)
    {
        if (x[i] == c || abs(x[i] - c) == k - i)
            return false;
    }
}

void queen(int k)
{
    if (k > n)
    {
        for (int i = 1; i <= n; i++)
            cout << string(x[i] - 1, '.') << 'Q' << string(n - x[i], '.') << '\n';
        cout << '\n';
        return;
    }
    for (int c = 1; c <= n; c++)
        if (check(k, c))
        {
            x[k] = c;
            queen(k + 1);
        }
}

int main()
{
    cin >> n;
    queen(1);
    return 0;
}
