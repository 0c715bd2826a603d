// Checks that standard input is a test of The Umbrella Problem: 2054, to the byte.
// As the package format asks, the exit status is 42 if it is, and 43 if not.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

const int max_side = 9;
const int max_data_sets = 100;

int line_number = 0;

void require(bool holds, const std::string& expected) {
  if (holds) return;
  std::cerr << "line " << line_number << ": expected " << expected << '\n';
  std::exit(43);
}

std::string read_line() {
  std::string line;
  ++line_number;
  require(std::getline(std::cin, line) && !std::cin.eof(), "a line that ends in a newline");
  return line;
}

void read_data_set(const std::string& header) {
  std::string word;
  int columns = 0;
  int rows = 0;
  std::istringstream(header) >> word >> columns >> rows;
  // Writing the header back shows up any sign, leading zero or stray blank.
  require(header == "START " + std::to_string(columns) + ' ' + std::to_string(rows), "START x y");
  require(1 <= columns && columns <= max_side, "1 to " + std::to_string(max_side) + " columns");
  require(2 <= rows && rows <= max_side, "2 to " + std::to_string(max_side) + " rows");

  for (int row = 0; row < rows; ++row) {
    const std::string line = read_line();
    std::string letters = row == rows - 1 ? "OGP" : "OS";
    if (row == 0) {
      letters += 'L';
      require(std::count(line.begin(), line.end(), 'L') == 1, "exactly one L");
    }
    require(line.find_first_not_of(letters) == std::string::npos, "only letters from " + letters);
    require(line.size() == static_cast<std::size_t>(columns), std::to_string(columns) + " letters");
  }
  require(read_line() == "END", "END");
}

int main() {
  int data_sets = 0;
  for (std::string line = read_line(); line != "ENDOFINPUT"; line = read_line()) {
    ++data_sets;
    require(data_sets <= max_data_sets, "ENDOFINPUT");
    read_data_set(line);
  }
  require(data_sets > 0, "START x y");
  ++line_number;
  require(std::cin.peek() == std::char_traits<char>::eof(), "the end of the file");
  return 42;
}
