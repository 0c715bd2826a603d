// Checks that standard input is a test of If I Catch You, to the byte.
// As the package format asks, the exit status is 42 if it is, and 43 if not.
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

const int max_games = 1000;
const int max_n = 100000;

int line_number = 0;

void require(bool holds, const std::string& expected) {
  if (holds) return;
  std::cerr << "line " << line_number << ": expected " << expected << '\n';
  std::exit(43);
}

int read_number(int most) {
  std::string line;
  ++line_number;
  require(std::getline(std::cin, line) && !std::cin.eof(), "a line that ends in a newline");
  int number = 0;
  std::istringstream(line) >> number;
  // Writing the number back shows up any sign, leading zero or stray blank.
  require(line == std::to_string(number) && 1 <= number && number <= most,
          "only a number from 1 to " + std::to_string(most));
  return number;
}

int main() {
  const int games = read_number(max_games);
  for (int game = 0; game < games; ++game) read_number(max_n);
  ++line_number;
  require(std::cin.peek() == std::char_traits<char>::eof(), "the end of the file");
  return 42;
}
