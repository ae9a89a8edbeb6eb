n, s = map(int, input().split())
songs = list(map(int, input().split()))

ans = 0
cur = 0
i = 0
j = 0
while j < n:
    cur += songs[j]
    j += 1
    while cur > s:
        cur -= songs[i]
        i += 1
    if j - i > ans:
        ans = j - i
print(ans)
