# work from the grass back up to the lemming
rays = [
    lambda x, y, a, b: a == x and b >= y,
    lambda x, y, a, b: b == y and a <= x,
    lambda x, y, a, b: a == x and b <= y,
    lambda x, y, a, b: b == y and a >= x,
]
while True:
    head = input().split()
    if head[0] == 'ENDOFINPUT':
        break
    X, Y = map(int, head[1:])
    M = [input().strip() for _ in range(Y)]
    input()
    S = [(a, b) for b in range(Y) for a in range(X) if M[b][a] == 'S']
    ok = lambda x, y, t: not any(rays[t % 4](x, y, a, b) for a, b in S)
    good = [[False] * X for _ in range(Y)]
    good[-1] = [ch == 'G' for ch in M[-1]]
    for y in reversed(range(Y - 1)):
        land = [good[y + 1][x] and ok(x, y + 1, y) for x in range(X)]
        for x in range(X):
            good[y][x] = ok(x, y, y) and any(land[max(x - 1, 0):x + 2])
    print(['GARRET', 'FERRET'][good[0][M[0].index('L')]])
