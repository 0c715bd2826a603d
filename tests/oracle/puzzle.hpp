// How hard a level is, found by walking every route. It includes no header of the product.
#pragma once

#include "oracle/umbrella.hpp"

namespace oracle {

using Moves = std::vector<int>;  // -1, 0 or 1 for each turn

class Puzzle {
 public:
  std::vector<Moves> routes;
  std::set<Spot> dead_ends;

  explicit Puzzle(const Grid& grid, const std::string& beams = "URDL") : level_(grid, beams) {
    walk({static_cast<int>(grid[0].find('L')), 0}, {});
  }

  [[nodiscard]] std::size_t changes() const {
    std::size_t fewest = SIZE_MAX;
    for (const Moves& moves : routes) {
      std::size_t count = 0;
      for (std::size_t i = 1; i < moves.size(); ++i) count += moves[i] != moves[i - 1] ? 1U : 0U;
      fewest = std::min(fewest, count);
    }
    return fewest;
  }

  [[nodiscard]] std::string grade() const {
    if (changes() == 1 && routes.size() <= 4 && !dead_ends.empty()) return "easy";
    if (changes() == 2 && routes.size() <= 2 && dead_ends.size() >= 4) return "medium";
    if (changes() >= 3 && routes.size() == 1 && dead_ends.size() >= 8) return "hard";
    return "none";
  }

 private:
  // Returns whether he can win from a spot where he has landed alive.
  bool walk(Spot spot, const Moves& moves) {
    const auto [x, y] = spot;
    if (y + 1 == level_.rows()) {
      if (level_.at(spot) == 'G') routes.push_back(moves);
      return level_.at(spot) == 'G';
    }
    if (level_.lit(spot, y + 1)) return false;
    bool wins = false;
    for (const int move : {-1, 0, 1}) {
      const Spot next{x + move, y + 1};
      if (level_.at(next) == '#' || level_.at(next) == 'S' || level_.lit(next, y + 1)) continue;
      Moves longer = moves;
      longer.push_back(move);
      wins = walk(next, longer) || wins;
    }
    if (!wins) dead_ends.insert(spot);
    return wins;
  }

  Umbrella level_;
};

}  // namespace oracle
