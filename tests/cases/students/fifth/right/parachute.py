def make_beams(level, cols, rows, direction):
    beam = [[False] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            if level[r][c] != "S":
                continue
            if direction == "up":
                for k in range(r - 1, -1, -1):
                    beam[k][c] = True
            elif direction == "right":
                for k in range(c + 1, cols):
                    beam[r][k] = True
            elif direction == "down":
                for k in range(r + 1, rows):
                    beam[k][c] = True
            else:
                for k in range(c):
                    beam[r][k] = True
    return beam


order = ["up", "right", "down", "left"]

while True:
    header = input().split()
    if header[0] == "ENDOFINPUT":
        break
    cols, rows = int(header[1]), int(header[2])
    level = []
    for i in range(rows):
        level.append(input().strip())
    input()

    places = [level[0].index("L")]
    for row in range(rows - 1):
        beam = make_beams(level, cols, rows, order[row % 4])
        new_places = []
        for p in places:
            if beam[row][p]:
                continue
            for q in (p - 1, p, p + 1):
                if 0 <= q < cols and q not in new_places:
                    if level[row + 1][q] != "S" and not beam[row + 1][q]:
                        new_places.append(q)
        places = new_places

    saved = False
    for p in places:
        if level[-1][p] == "G":
            saved = True
    print("FERRET" if saved else "GARRET")
