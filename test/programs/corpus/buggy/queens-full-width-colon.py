# 八皇后：逐行放置，回溯
n = int(input())
cols = []


def place(row):
    if row == n：
        for c in cols:
            print("." * c + "Q" + "." * (n - c - 1))
        print()
        return
    for c in range(n):
        if all(c != q and abs(c - q) != row - r for r, q in enumerate(cols)):
            cols.append(c)
            place(row + 1)
            cols.pop()


place(0)
