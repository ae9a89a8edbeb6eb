import sys, heapq

def dijkstra(graph, n):
    dist = [-1] * (n + 1)
    heap = [(0, 1)]
    while heap:
        d, u = heapq.heappop(heap)
        if dist[u] != -1:
            continue
        dist[u] = d
        for v, w in graph[u].items():
            if dist[v] == -1:
                heapq.heappush(heap, (d + w, v))
    return dist[1:]

if __name__ == "__main__":
    n, m = map(int, sys.stdin.readline().split())
    graph = [{} for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, sys.stdin.readline().split())
        if v not in graph[u] or w < graph[u][v]:
            graph[u][v] = w
    print(*dijkstra(graph, n))
