from collections import deque

rows, cols = map(int, input().split())
maze = []
for r in range(rows):
    maze.append([int(x) for x in input().split()])

dist = [[-1] * cols for r in range(rows)]
dist[0][0] = 0
queue = deque([(0, 0)])
while len(queue) > 0:
    r, c = queue.pop()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr = r + dr
        nc = c + dc
        if nr < 0 or nr >= rows or nc < 0 or nc >= cols:
            continue
        if maze[nr][nc] == 1 and dist[nr][nc] == -1:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))

for row in dist:
    print(" ".join(str(x) for x in row))
