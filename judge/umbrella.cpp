// The Umbrella Problem: 2054. The model answer from evade, under the MIT licence.
//
// The lemming falls one row a turn, so his row tells us the turn, and it does not matter how he got
// to a square. We go down the rows once, and mark every square that he can reach alive.
#include <iostream>
#include <string>
#include <vector>

// Where the guns fire in turn 1, 2, 3 and so on, round and round: Up, Right, Down or Left.
const std::string cycle = "URDL";

int columns, rows;
std::vector<std::string> grid;  // grid[row][column], from the top left

bool inside(int row, int column) {
  return 0 <= row && row < rows && 0 <= column && column < columns;
}

// Walks in a straight line from a square to the edge, and says whether it meets a gun.
bool sees_gun(int row, int column, int down, int right) {
  for (int r = row + down, c = column + right; inside(r, c); r += down, c += right) {
    if (grid[r][c] == 'S') return true;
  }
  return false;
}

// A beam that goes up comes from a gun below, so we look against the beam.
bool in_beam(int row, int column, int turn) {
  switch (cycle[(turn - 1) % cycle.size()]) {
    case 'U': return sees_gun(row, column, 1, 0);
    case 'R': return sees_gun(row, column, 0, -1);
    case 'D': return sees_gun(row, column, -1, 0);
    case 'L': return sees_gun(row, column, 0, 1);
    default: return false;  // a turn without fire
  }
}

bool can_land(int row, int column, int turn) {
  if (!inside(row, column)) return false;
  if (grid[row][column] == 'S' || grid[row][column] == 'P') return false;
  return !in_beam(row, column, turn);  // a beam kills over grass too
}

bool can_win() {
  std::vector<std::vector<bool> > reached(rows, std::vector<bool>(columns, false));
  reached[0][grid[0].find('L')] = true;

  const int last = rows - 1;
  for (int row = 0; row < last; ++row) {
    const int turn = row + 1;
    for (int column = 0; column < columns; ++column) {
      if (!reached[row][column]) continue;
      // The guns fire before he moves, and their beams are still on when he lands.
      if (in_beam(row, column, turn)) continue;
      for (int step = -1; step <= 1; ++step) {
        const int next = column + step;
        if (can_land(row + 1, next, turn)) reached[row + 1][next] = true;
      }
    }
  }

  // Only grass wins, and no shot follows the landing.
  for (int column = 0; column < columns; ++column) {
    if (reached[last][column] && grid[last][column] == 'G') return true;
  }
  return false;
}

int main() {
  std::string word;
  while (std::cin >> word && word == "START") {  // >> skips blanks and line ends
    std::cin >> columns >> rows;
    grid.resize(rows);
    for (int row = 0; row < rows; ++row) std::cin >> grid[row];
    std::cin >> word;  // END
    std::cout << (can_win() ? "FERRET" : "GARRET") << '\n';
  }
}
