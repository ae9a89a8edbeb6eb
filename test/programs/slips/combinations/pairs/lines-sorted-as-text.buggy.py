n, k = map(int, input().split())
found = []
for mask in range(1 << n):
    if bin(mask).count("1") == k:
        found.append([str(i + 1) for i in range(n) if mask >> i & 1])
found.sort()
for choice in found:
    print(*choice)
