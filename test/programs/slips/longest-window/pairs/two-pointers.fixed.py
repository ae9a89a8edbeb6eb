def main():
    n, s = map(int, input().split())
    songs = list(map(int, input().split()))
    left = 0
    total = 0
    best = 0
    for right in range(n):
        total += songs[right]
        while total > s:
            total -= songs[left]
            left += 1
        best = max(best, right - left + 1)
    print(best)


main()
