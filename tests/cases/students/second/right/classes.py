import sys
from dataclasses import dataclass, field


@dataclass
class Level:
    rows: list
    dead: set = field(default_factory=set)

    def __post_init__(self):
        self.height = len(self.rows)
        self.width = len(self.rows[0])
        self.cols = ["".join(col) for col in zip(*self.rows)]

    def in_beam(self, r, c, turn):
        behind = {
            "N": self.cols[c][r + 1:],
            "E": self.rows[r][:c],
            "S": self.cols[c][:r],
            "W": self.rows[r][c + 1:],
        }
        return "S" in behind["NESW"[turn % 4]]

    def moves(self, r, c):
        return [
            nc
            for nc in (c - 1, c, c + 1)
            if 0 <= nc < self.width
            and self.rows[r + 1][nc] in "OG"
            and not self.in_beam(r + 1, nc, r)
        ]

    def escape(self, r, c):
        if r == self.height - 1:
            return self.rows[r][c] == "G"
        if (r, c) in self.dead or self.in_beam(r, c, r):
            return False
        self.dead.add((r, c))
        return any(self.escape(r + 1, nc) for nc in self.moves(r, c))


def levels():
    tokens = iter(sys.stdin.read().split())
    while next(tokens) == "START":
        _, height = int(next(tokens)), int(next(tokens))
        yield Level([next(tokens) for _ in range(height)])
        next(tokens)


if __name__ == "__main__":
    for level in levels():
        won = level.escape(0, level.rows[0].find("L"))
        print("FERRET" if won else "GARRET")
