MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

n, m, r, c = map(int, input().split())
near = []
for x in range(n):
    for y in range(m):
        near.append([(x + a) * m + y + b for a, b in MOVES if 0 <= x + a < n and 0 <= y + b < m])
order = [0] * (n * m)
last = n * m


def tour(cell, k):
    order[cell] = k
    if k == last:
        for i in range(n):
            print(*order[i * m:(i + 1) * m])
        print()
        return
    for nxt in near[cell]:
        if not order[nxt]:
            tour(nxt, k + 1)
    order[cell] = 0


tour((r - 1) * m + c - 1, 1)
