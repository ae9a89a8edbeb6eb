import sys
from collections import Counter

def find(x):
    while p[x] != x:
        p[x] = p[p[x]]
        x = p[x]
    return x

data = sys.stdin.read().split()
n, q = int(data[0]), int(data[1])
p = list(range(n + 1))
out = []
for i in range(q):
    t, a, b = map(int, data[2 + 3*i:5 + 3*i])
    if t == 1:
        p[find(a)] = find(b)
    else:
        out.append("Yes" if find(a) == find(b) else "No")
c = Counter(find(i) for i in range(1, n + 1))
out.append(f"{len(c)} {max(c.values())}")
print("\n".join(out))
