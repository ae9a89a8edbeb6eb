import heapq
import sys

input = sys.stdin.readline
INF = float("inf")


def dijkstra(roads, n):
    dist = [INF] * (n + 1)
    dist[1] = 0
    heap = [(0, 1)]
    while heap:
        d, u = heapq.heappop(heap)
        if d > dist[u]:
            continue
        for v, w in roads[u].items():
            if d + w < dist[v]:
                dist[v] = d + w
                heapq.heappush(heap, (d + w, v))
    return dist[1:]


n, m = map(int, input().split())
roads = [{} for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    roads[u][v] = w
print(*[-1 if d == INF else d for d in dijkstra(roads, n)])
