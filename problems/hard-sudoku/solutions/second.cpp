#include <bits/stdc++.h>
using namespace std;

// Exact cover: each cell, and each digit of each row, column and box, is a need that exactly one placement meets.
// A placement is cell * 9 + digit, and the search branches on the need that has the fewest placements left.
vector<int> needsOf[729], placementsOf[324];
int answer[81];

struct State {
    bitset<729> ruledOut;
    bitset<324> met;
    array<int, 324> options;

    void place(int placement) {
        answer[placement / 9] = placement % 9 + 1;
        for (int need : needsOf[placement]) {
            met[need] = true;
            for (int rival : placementsOf[need]) {
                if (ruledOut[rival]) continue;
                ruledOut[rival] = true;
                for (int other : needsOf[rival]) options[other]--;
            }
        }
    }
};

bool cover(const State& state) {
    int best = -1;
    for (int need = 0; need < 324; need++)
        if (!state.met[need] && (best == -1 || state.options[need] < state.options[best])) best = need;
    if (best == -1) return true;
    for (int placement : placementsOf[best]) {
        if (state.ruledOut[placement]) continue;
        State next = state;
        next.place(placement);
        if (cover(next)) return true;
    }
    return false;
}

int main() {
    for (int placement = 0; placement < 729; placement++) {
        int cell = placement / 9, digit = placement % 9, row = cell / 9, column = cell % 9;
        int box = row / 3 * 3 + column / 3;
        needsOf[placement] = {cell, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + box * 9 + digit};
        for (int need : needsOf[placement]) placementsOf[need].push_back(placement);
    }
    int t;
    cin >> t;
    while (t--) {
        State state;
        state.options.fill(9);
        for (int cell = 0; cell < 81; cell++) {
            int given;
            cin >> given;
            if (given != 0) state.place(cell * 9 + given - 1);
        }
        cover(state);
        for (int cell = 0; cell < 81; cell++) cout << answer[cell] << (cell % 9 == 8 ? "\n" : " ");
    }
}
