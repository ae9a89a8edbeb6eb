import sys
from collections import deque
rl = sys.stdin.readline
n,m = map(int,rl().split())
nxt = [[]]*(n+1)
deg = [0]*(n+1)
for _ in range(m):
    a,b = map(int,rl().split())
    nxt[a].append(b)
    deg[b] += 1
q = deque(i for i in range(1,n+1) if deg[i]==0)
res = []
while q:
    u = q.popleft()
    res.append(u)
    for v in nxt[u]:
        deg[v] -= 1
        if deg[v]==0: q.append(v)
if len(res)==n: print(*res)
else: print(-1)
