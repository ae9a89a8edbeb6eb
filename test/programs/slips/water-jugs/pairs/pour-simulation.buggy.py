from math import gcd

def pour(src, dst, want):
    x = y = 0
    steps = 0
    while x != want and y != want:
        if x == 0:
            x = src
        elif y == dst:
            y = 0
        else:
            t = min(x, dst - y)
            x -= t
            y += t
        steps += 1
    return steps

a, b, c = map(int, input().split())
if c > max(a, b) or c % gcd(a, b) != 0:
    print(-1)
else:
    print(pour(max(a, b), min(a, b), c))
