import sys
from itertools import accumulate


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    pref = list(accumulate(map(int, read().split())))
    out = []
    for _ in range(q):
        l, r = map(int, read().split())
        l -= 1
        r -= 1
        total = pref[r]
        total -= pref[l - 1]
        out.append(str(total))
    print("\n".join(out))


if __name__ == "__main__":
    main()
