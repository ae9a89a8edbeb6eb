n, m = map(int, input().split())
g = [list(input()) for _ in range(n)]
count = 0
for i in range(n):
    for j in range(m):
        if g[i][j] != '#':
            continue
        count += 1
        g[i][j] = '.'
        st = [(i, j)]
        while st:
            x, y = st.pop()
            for a, b in ((x+1, y), (x-1, y), (x, y+1), (x, y-1)):
                if a < n and b < m and g[a][b] == '#':
                    g[a][b] = '.'
                    st.append((a, b))
print(count)
