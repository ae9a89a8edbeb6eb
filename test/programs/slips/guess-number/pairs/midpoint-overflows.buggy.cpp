#include <iostream>
#include <string>
using namespace std;

int main() {
    int n;
    cin >> n;
    int l = 1, r = n;
    while (true) {
        int mid = (l + r) / 2;
        cout << mid << endl;
        string s;
        if (!(cin >> s) || s == "correct") break;
        if (s == "higher") l = mid + 1;
        else r = mid - 1;
    }
    return 0;
}
