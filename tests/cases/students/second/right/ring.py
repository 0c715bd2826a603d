def rounds(n):
    if n == 1:
        return 0
    cells = 4 * (n - 1)
    gap = cells // 2
    # Liola gains one cell a round, and two in the last
    return gap - 1


t = int(input())
print(*[rounds(int(input())) for _ in range(t)], sep="\n")
