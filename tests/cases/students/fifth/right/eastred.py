def count_rounds(n):
    if n == 1:
        return 0
    cells = 4 * (n - 1)
    distance = cells // 2
    return distance - 1


t = int(input())
results = []
for case in range(t):
    n = int(input())
    results.append(str(count_rounds(n)))
print("\n".join(results))
