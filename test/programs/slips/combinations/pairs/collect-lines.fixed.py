n, k = map(int, input().split())
res = []

def pick(x, cur):
    if len(cur) == k:
        res.append(cur)
        return
    if x > n:
        return
    pick(x + 1, cur)
    pick(x + 1, cur + [x])

pick(1, [])
res.sort()
for line in res:
    print(*line)
