import heapq
from collections import deque


class Point:
    def __init__(self, x):
        self.x = x


def walk(left):
    if left == 0:
        return 0
    return walk(left - 1) + 1


a, b = map(int, input().split())
grid = [[0] * 2 for _ in range(2)]
grid[1][0] = 5
todo = deque([(a, b)])
todo.append((3, 4))
seen = {'<b>x</b>': 1}
heap = []
heapq.heappush(heap, 2)
point = Point(4)
point.x += 1
stream = iter(grid)
print(a + walk(b))
