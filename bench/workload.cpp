// Writes the benchmark's inputs, with no help from the product.
//   workload batch COUNT MIN_SIDE MAX_SIDE MAX_GUNS   random levels
//   workload level COLUMNS ROWS GUNS_A_ROW [lost]     one level, won unless it is to be lost
//   workload rings COUNT MAX_N                        values of n
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <random>
#include <string>
#include <vector>

namespace {

std::uint64_t between(std::uint64_t least, std::uint64_t most) {
  static std::mt19937_64 engine(2054);
  return least + engine() % (most - least + 1);
}

void write_random_level(std::uint64_t min_side, std::uint64_t max_side, std::uint64_t max_guns) {
  const std::uint64_t columns = between(min_side, max_side);
  const std::uint64_t rows = between(std::max<std::uint64_t>(min_side, 2), max_side);
  std::vector<std::string> grid(rows, std::string(columns, 'O'));
  for (std::uint64_t guns = between(0, max_guns); guns > 0; --guns) {
    const std::uint64_t row = between(0, rows - 2);
    grid[row][between(0, columns - 1)] = 'S';
  }
  grid[0][between(0, columns - 1)] = 'L';
  for (char& ground : grid.back()) ground = "GP"[between(0, 1)];
  std::cout << "START " << columns << ' ' << rows << '\n';
  for (const std::string& row : grid) std::cout << row << '\n';
  std::cout << "END\n";
}

// He wins by falling down the middle: each row's guns stand on the side that they fire away from.
// To lose, he is stopped at the very end: by a gun at each side or, with only two rows, by lava.
void write_level(std::uint64_t columns, std::uint64_t rows, std::uint64_t guns_a_row, bool lost) {
  const std::uint64_t middle = columns / 2;
  std::cout << "START " << columns << ' ' << rows << '\n';
  for (std::uint64_t row = 0; row + 1 < rows; ++row) {
    std::string letters(columns, 'O');
    const bool meets_right_beam = row % 4 == 1 || row % 4 == 2;
    for (std::uint64_t gun = 0; gun < guns_a_row; ++gun) {
      letters[meets_right_beam ? between(middle + 1, columns - 1) : between(0, middle - 1)] = 'S';
    }
    if (lost && row + 2 == rows) letters.front() = letters.back() = 'S';
    if (row == 0) letters[middle] = 'L';
    std::cout << letters << '\n';
  }
  std::cout << std::string(columns, lost && rows == 2 ? 'P' : 'G') << "\nEND\n";
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto number = [&](std::size_t i) { return std::stoull(words.at(i)); };
  if (words.at(0) == "rings") {
    const std::uint64_t max_n = number(2);
    std::cout << number(1) << '\n';
    for (std::uint64_t left = number(1); left > 0; --left) std::cout << between(1, max_n) << '\n';
    return 0;
  }
  if (words.at(0) == "level") {
    write_level(number(1), number(2), number(3), words.back() == "lost");
  } else {
    for (std::uint64_t left = number(1); left > 0; --left)
      write_random_level(number(2), number(3), number(4));
  }
  std::cout << "ENDOFINPUT\n";
}
