from bisect import bisect_right


def count_pairs(a, k):
    total = 0
    for i, x in enumerate(a):
        total += bisect_right(a, k - x, 0, i)
    return total


n, k = map(int, input().split())
a = [int(x) for x in input()]
a.sort()
print(count_pairs(a, k))
print(sum(a))
