n, m = map(int, input().split())
grid = [list(input().strip()) for i in range(n)]


def count(r, c):
    if r >= n or c >= m:
        return 0
    if grid[r][c] == '#':
        return 0
    if grid[r][c] == 'T':
        return 1
    grid[r][c] = '#'
    ways = count(r + 1, c) + count(r - 1, c) + count(r, c + 1) + count(r, c - 1)
    grid[r][c] = '.'
    return ways


for i in range(n):
    for j in range(m):
        if grid[i][j] == 'S':
            print(count(i, j))
