#include <bits/stdc++.h>
using namespace std;

struct Item {
    long long weight, value;
};

int main() {
    int n, room;
    cin >> n >> room;
    vector<Item> items(n);
    for (Item &item : items) cin >> item.weight >> item.value;
    // Mistake: the best value per weight first is right only when items can be cut.
    stable_sort(items.begin(), items.end(), [](Item a, Item b) { return a.value * b.weight > b.value * a.weight; });
    long long total = 0;
    for (Item item : items) {
        if (item.weight > room) continue;
        room -= item.weight;
        total += item.value;
    }
    cout << total << '\n';
}
