n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
best = [[-1] * m for _ in range(n)]


def walk(x, y, steps):
    if best[x][y] != -1 and best[x][y] > steps:
        return
    best[x][y] = steps
    for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m and grid[nx][ny] == 1:
            walk(nx, ny, steps + 1)


walk(0, 0, 0)
for row in best:
    print(*row)
