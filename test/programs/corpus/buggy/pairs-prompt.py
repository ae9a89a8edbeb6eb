import bisect


def read_numbers():
    return [int(word) for word in input().split()]


n, k = map(int, input("Enter n and k: ").split())
numbers = sorted(read_numbers())
pairs = 0
for i in range(n):
    end = bisect.bisect_right(numbers, k - numbers[i])
    pairs += max(0, end - i - 1)
print(pairs)
print(sum(numbers))
