// A student's solution with a slip in one line, to try `evade umbrella check` on.
#include <stdio.h>
#include <string.h>

char grid[9][10];
int columns, rows;

// Whether a gun fires into (x, y) in this turn.
int in_beam(int x, int y, int turn) {
  for (int i = 0; i < rows; i++) {
    if (grid[i][x] == 'S' && turn % 4 == 1 && i > y) return 1;
    if (grid[i][x] == 'S' && turn % 4 == 3 && i < y) return 1;
  }
  for (int i = 1; i < x; i++) {
    if (grid[y][i] == 'S' && turn % 4 == 2) return 1;
  }
  for (int i = x + 1; i < columns; i++) {
    if (grid[y][i] == 'S' && turn % 4 == 0) return 1;
  }
  return 0;
}

int wins(int x, int y) {
  if (y == rows - 1) return grid[y][x] == 'G';
  if (in_beam(x, y, y + 1)) return 0;
  for (int to = x - 1; to <= x + 1; to++) {
    if (to < 0 || to >= columns || grid[y + 1][to] == 'S') continue;
    if (!in_beam(to, y + 1, y + 1) && wins(to, y + 1)) return 1;
  }
  return 0;
}

int main(void) {
  while (scanf(" START %d %d", &columns, &rows) == 2) {
    for (int y = 0; y < rows; y++) scanf("%9s", grid[y]);
    scanf(" END");
    puts(wins(strchr(grid[0], 'L') - grid[0], 0) ? "FERRET" : "GARRET");
  }
}
