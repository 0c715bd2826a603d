def solve(n):
    if n == 1:
        return 0
    cells = 4 * n - 4
    gap = cells // 2
    return gap - 1


t = int(input())
results = []
for _ in range(t):
    n = int(input())
    results.append(solve(n))
for r in results:
    print(r)
