def main():
    n, k = map(int, input().split())
    a = sorted(map(int, input().split()))
    left, right = 0, n - 1
    count = 0
    while left < right:
        if a[left] + a[right] <= k:
            count += right - left
            left += 1
        else:
            right - 1
    print(count)
    print(sum(a))


main()
