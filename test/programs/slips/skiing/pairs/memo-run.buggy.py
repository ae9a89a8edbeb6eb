import sys
from functools import lru_cache
sys.setrecursionlimit(100000)

n, m = map(int, input().split())
H = [input().split() for _ in range(n)]

@lru_cache(None)
def run(i, j):
    r = 1
    for x, y in (i-1, j), (i+1, j), (i, j-1), (i, j+1):
        if 0 <= x < n and 0 <= y < m and H[x][y] < H[i][j]:
            r = max(r, run(x, y) + 1)
    return r

cells = sorted((H[i][j], i, j) for i in range(n) for j in range(m))
print(max(run(i, j) for _, i, j in cells))
