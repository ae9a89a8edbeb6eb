#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

int main()
{
    string start;
    for (int i = 0; i < 9; i++)
    {
        char c;
        cin >> c;
        start += c;
    }
    unordered_map<string, int> dist;
    queue<string> q;
    dist[start] = 0;
    q.push(start);
    int moves[4] = {-3, 3, -1, 1};
    while (!q.empty())
    {
        string cur = q.front();
        q.pop();
        int steps = dist[cur];
        if (cur == "123456780")
        {
            cout << steps << endl;
            return 0;
        }
        int gap = cur.find('0');
        for (int i = 0; i < 4; i++)
        {
            int to = gap + moves[i];
            if (to < 0 || to > 8)
                continue;
            if (i >= 2 && to / 3 != gap / 3)
                continue;
            string next = cur;
            swap(next[gap], next[to]);
            if (!dist.count(next))
            {
                dist[next] = steps + 1;
                q.push(next);
            }
        }
    }
    cout << -1 << endl;
    return 0;
}
