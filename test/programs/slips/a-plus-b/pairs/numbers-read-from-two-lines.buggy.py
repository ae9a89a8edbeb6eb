a = int(input())
b = int(input())
total = a + b
print(total)
