import sys

sys.setrecursionlimit(1000000)


def pairs(left, right):
    while left < right and a[left] + a[right] > k:
        right -= 1
    if left >= right:
        return 0
    return right - left + pairs(left + 1, right)


n, k, *a = map(int, sys.stdin.read().split())
a.sort()
print(pairs(0, n - 1))
print(sum(a))
sys.exit(0)
