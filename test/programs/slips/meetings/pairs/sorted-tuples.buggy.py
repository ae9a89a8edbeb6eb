import sys
input = sys.stdin.readline

N = int(input())
M = []
for _ in range(N):
    s, e = map(int, input().split())
    M.append((s, e))
M.sort()

ans = 0
last = 0
for s, e in M:
    if s >= last:
        ans += 1
        last = e
print(ans)
