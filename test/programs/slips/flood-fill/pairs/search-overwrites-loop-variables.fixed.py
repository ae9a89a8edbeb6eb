n, m = map(int, input().split())
land = []
for _ in range(n):
    land.append([ch == "#" for ch in input()])

answer = 0
for i in range(n):
    for j in range(m):
        if land[i][j]:
            answer += 1
            land[i][j] = False
            stack = [(i, j)]
            while stack:
                r, c = stack.pop()
                for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                    x, y = r + di, c + dj
                    if 0 <= x < n and 0 <= y < m and land[x][y]:
                        land[x][y] = False
                        stack.append((x, y))
print(answer)
