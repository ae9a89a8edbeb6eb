n, m = map(int, input().split())
grid = [input().strip() for i in range(n)]
seen = set()
for i in range(n):
    if "S" in grid[i]:
        start = (i, grid[i].index("S"))


def walk(r, c):
    if not (0 <= r < n and 0 <= c < m):
        return 0
    if grid[r][c] == "#" or (r, c) in seen:
        return 0
    if grid[r][c] == "T":
        return 1
    seen.add((r, c))
    ways = walk(r + 1, c) + walk(r - 1, c) + walk(r, c + 1) + walk(r, c - 1)
    seen.remove((r, c))
    return ways


print(walk(*start))
