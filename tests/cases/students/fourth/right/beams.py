DIRS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def fire(board, rows, cols, turn):
    laser = [[False] * cols for _ in range(rows)]
    dr, dc = DIRS[(turn - 1) % 4]
    for i in range(rows):
        for j in range(cols):
            if board[i][j] == "S":
                r = i + dr
                c = j + dc
                while 0 <= r < rows and 0 <= c < cols:
                    laser[r][c] = True
                    r += dr
                    c += dc
    return laser


def can_win(board, rows, cols):
    places = [board[0].index("L")]
    for turn in range(1, rows):
        laser = fire(board, rows, cols, turn)
        new_places = []
        for p in places:
            if laser[turn - 1][p]:
                continue
            for q in (p - 1, p, p + 1):
                if q < 0 or q >= cols:
                    continue
                if board[turn][q] == "S" or laser[turn][q]:
                    continue
                if q not in new_places:
                    new_places.append(q)
        places = new_places
    for p in places:
        if board[rows - 1][p] == "G":
            return True
    return False


while True:
    line = input().strip()
    if line == "ENDOFINPUT":
        break
    parts = line.split()
    cols = int(parts[1])
    rows = int(parts[2])
    board = []
    for i in range(rows):
        board.append(input().strip())
    input()
    if can_win(board, rows, cols):
        print("FERRET")
    else:
        print("GARRET")
