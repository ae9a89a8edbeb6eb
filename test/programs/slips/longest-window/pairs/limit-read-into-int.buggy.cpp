#include <iostream>
#include <queue>
using namespace std;

int main()
{
    int n, s;
    cin >> n >> s;
    queue<int> songs;
    long long sum = 0;
    int ans = 0;
    for (int i = 0; i < n; i++)
    {
        int x;
        cin >> x;
        songs.push(x);
        sum += x;
        while (sum > s)
        {
            sum -= songs.front();
            songs.pop();
        }
        if ((int)songs.size() > ans)
            ans = songs.size();
    }
    cout << ans << endl;
    return 0;
}
