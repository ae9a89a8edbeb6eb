from collections import deque

goal = [1, 2, 3, 4, 5, 6, 7, 8, 0]
moves = [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7], [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]]


def bfs(start):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        if state == goal:
            return dist[state]
        gap = state.index(0)
        for p in moves[gap]:
            t = list(state)
            t[gap], t[p] = t[p], 0
            t = tuple(t)
            if t not in dist:
                dist[t] = dist[state] + 1
                queue.append(t)
    return -1


tiles = []
for _ in range(3):
    tiles += map(int, input().split())
print(bfs(tuple(tiles)))
