"""迷宫：广度优先搜索（队列）；墙输出“-1”。"""
import sys
import traceback
from collections import deque

rows = []
try:
    while True:
        rows.append(list(map(int, input().split())))
except EOFError:
    traceback.print_exc()

n, m = rows[0]
grid = [row + [0] for row in rows[1:n + 1]] + [[0] * (m + 1)]  # 下标 -1 正好是墙，不会越界！
print("读入完毕：", n, m, file=sys.stderr)
dist = [[-1] * m for _ in range(n)]
dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if grid[a][b] and dist[a][b] < 0:
            dist[a][b] = dist[x][y] + 1
            queue.append((a, b))
for row in dist:
    print(*row)
