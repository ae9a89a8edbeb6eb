n, m = map(int, input().split())
h = [list(map(int, input().split())) for _ in range(n)]

cells = []
for i in range(n):
    for j in range(m):
        cells.append((i, j, h[i][j]))
cells.sort(key=lambda cell: cell[2])

run = [[1] * m for _ in range(n)]
for i, j, height in cells:
    for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
        if a < 0 or b < 0 or a == n or b == m:
            continue
        if h[a][b] < height:
            run[i][j] = max(run[i][j], run[a][b] + 1)

print(max(max(row) for row in run))
