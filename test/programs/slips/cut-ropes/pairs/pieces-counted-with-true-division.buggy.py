n, k = map(int, input().split())
ropes = list(map(int, input().split()))


def pieces(length):
    return sum(a / length for a in ropes)


low, high = 0.0, float(max(ropes))
for _ in range(70):
    middle = (low + high) / 2
    if pieces(middle) >= k:
        low = middle
    else:
        high = middle
print(f"{low:.9f}")
