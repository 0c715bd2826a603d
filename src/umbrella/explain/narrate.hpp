// The game in words, the same in text, pictures, play and verdicts.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "evade/umbrella/explain.hpp"

namespace evade::umbrella {

// "up", "right", "down" or "left"; empty for no fire.
std::string name_of(Direction direction);

// "the guns fire up"
std::string describe_fire(Direction direction);

// "falls left to (1,2)"
std::string describe_fall(Index from_column, Square to);

// "3 routes win"
std::string describe_routes(std::uint64_t routes);

class Narrator {
 public:
  Narrator(const Level& level, const Beams& beams) : level_(level), beams_(beams) {}

  // "the gun at (4,0) fires down into (4,7), the only grass"
  [[nodiscard]] std::string describe(const Death& death) const;

  // A sentence on what becomes of a route.
  [[nodiscard]] std::string describe(const RouteVerdict& verdict,
                                     std::span<const Index> columns) const;

  // A clause on why the answer holds.
  [[nodiscard]] std::string summarise(const Explanation& explanation) const;

 private:
  [[nodiscard]] bool has_one_grass() const;

  const Level& level_;
  const Beams& beams_;
};

}  // namespace evade::umbrella
