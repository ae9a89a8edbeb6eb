#include <bits/stdc++.h>
using namespace std;

struct Node {
    long long key;
    unsigned priority;
    int size;
    Node *left, *right;
};

unsigned seed = 2463534242u;
unsigned nextRandom() { return seed = seed * 1664525u + 1013904223u; }
int sizeOf(Node *t) { return t ? t->size : 0; }

Node *join(Node *a, Node *b) {
    if (!a || !b) return a ? a : b;
    if (a->priority > b->priority) {
        a->size += b->size;
        a->right = join(a->right, b);
        return a;
    }
    b->size += a->size;
    b->left = join(a, b->left);
    return b;
}

int main() {
    int n;
    long long k, sum = 0, pairs = 0;
    scanf("%d%lld", &n, &k);
    long long *a = new long long[n];
    for (int i = 0; i < n; i++) scanf("%lld", a + i);
    sort(a, a + n);
    Node *root = nullptr;
    for (int i = 0; i < n; i++) {
        for (Node *t = root; t;) {
            if (t->key + a[i] <= k) pairs += sizeOf(t->left) + 1, t = t->right;
            else t = t->left;
        }
        root = join(root, new Node{a[i], nextRandom(), 1, nullptr, nullptr});
        sum += a[i];
    }
    printf("%lld\n%lld\n", pairs, sum);
    return 0;
}
