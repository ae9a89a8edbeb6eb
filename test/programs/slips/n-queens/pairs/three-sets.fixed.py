n = int(input())
cols, diag, anti = set(), set(), set()
board = []

def place(r):
    if r == n:
        for c in board:
            print('.' * c + 'Q' + '.' * (n - c - 1))
        print()
        return
    for c in range(n):
        if c in cols or r - c in diag or r + c in anti:
            continue
        cols.add(c)
        diag.add(r - c)
        anti.add(r + c)
        board.append(c)
        place(r + 1)
        board.pop()
        cols.remove(c)
        diag.remove(r - c)
        anti.remove(r + c)

place(0)
