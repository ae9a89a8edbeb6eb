while True:
    try:
        line = input()
    except EOFError:
        break
    a, b = map(int, line.split())
    if a == 0 and b == 0:
        break
    print(a + b)
