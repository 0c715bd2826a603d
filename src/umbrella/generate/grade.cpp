#include "umbrella/generate/grade.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "text/lower_case.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {
namespace {

constexpr Index never = max_side;  // more changes than any route has

// In the order of `Difficulty`.
constexpr std::array<Grade, 3> grades{{
    {"easy", 5, 4, 1, 1, 1},
    {"medium", 7, 2, 2, 2, 4},
    {"hard", 9, 1, 3, never, 8},
}};

}  // namespace

Challenge challenge_of(const Board& board, const Survey& survey) {
  // For a square: the fewest changes that are still to come, by the move that led there.
  using ByMove = std::array<Index, 3>;
  constexpr ByMove hopeless{never, never, never};

  // Column c is at c + 1, between two hopeless ones.
  std::vector<ByMove> here(board.columns + 2, hopeless);
  std::vector<ByMove> below = here;
  Index dead_ends = 0;
  for (Index row = board.rows; row-- > 0;) {
    here.swap(below);
    for (Index column = 0; column < board.columns; ++column) {
      ByMove& changes = here[column + 1];
      if (!has(survey.survived, {column, row})) {
        changes = hopeless;
      } else if (row + 1 == board.rows) {
        changes = {0, 0, 0};
      } else {
        changes = {below[column][0], below[column + 1][1], below[column + 2][2]};
        const Index fewest = *std::min_element(changes.begin(), changes.end());
        if (fewest == never) ++dead_ends;
        for (Index& count : changes) count = std::min(count, fewest + 1);
      }
    }
  }
  const ByMove& first = here[board.start + 1];
  return {*std::min_element(first.begin(), first.end()), dead_ends};
}

const Grade& grade_of(Difficulty difficulty) {
  return grades.at(static_cast<std::size_t>(difficulty));
}

Difficulty difficulty_named(std::string_view name) {
  for (std::size_t i = 0; i < grades.size(); ++i) {
    if (grades[i].name == in_lower_case(std::string(name))) return static_cast<Difficulty>(i);
  }
  throw Error("found \"" + std::string(name) + "\"; expected easy, medium or hard");
}

}  // namespace evade::umbrella
