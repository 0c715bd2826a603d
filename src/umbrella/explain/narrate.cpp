#include "umbrella/explain/narrate.hpp"

#include <algorithm>
#include <bit>

#include "text/phrase.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {

std::string name_of(Direction direction) {
  switch (direction) {
    case Direction::up: return "up";
    case Direction::right: return "right";
    case Direction::down: return "down";
    case Direction::left: return "left";
    case Direction::none: break;
  }
  return "";
}

std::string describe_fire(Direction direction) {
  return direction == Direction::none ? "the guns hold fire"
                                      : "the guns fire " + name_of(direction);
}

std::string describe_fall(Index from_column, Square to) {
  const char* way = to.column < from_column   ? "left"
                    : to.column > from_column ? "right"
                                              : "straight";
  return std::string("falls ") + way + " to " + to_string(to);
}

std::string describe_routes(std::uint64_t routes) {
  return (routes == route_cap ? "at least " : "") + counted(routes, "route") +
         (routes == 1 ? " wins" : " win");
}

bool Narrator::has_one_grass() const {
  int grass = 0;
  for (Index i = 0; i < (level_.columns() + 63) / 64 && grass < 2; ++i) {
    grass += std::popcount(level_.board().ground.word(Board::grass_row, i));
  }
  return grass == 1;
}

std::string Narrator::describe(const Death& death) const {
  const std::string square = to_string(death.square);
  switch (death.cause) {
    case Cause::landed_on_gun: return "he lands on the gun at " + square;
    case Cause::lava: return "he lands in the lava at " + square;
    case Cause::air: return "he ends on air at " + square + ", and only grass wins";
    case Cause::shot_standing:
    case Cause::landed_in_beam: break;
  }
  const char* where = death.cause == Cause::shot_standing      ? "where he stands"
                      : level_.at(death.square) != Tile::grass ? "where he lands"
                      : has_one_grass()                        ? "the only grass"
                                                               : "the grass where he lands";
  return "the gun at " + to_string(*death.gun) + " fires " + name_of(beams_.in_turn(death.turn)) +
         " into " + square + ", " + where;
}

std::string Narrator::describe(const RouteVerdict& verdict, std::span<const Index> columns) const {
  using Result = RouteVerdict::Result;
  const std::string turn = "turn " + std::to_string(verdict.turn);
  const auto column = [&](Index row) { return "column " + std::to_string(columns[row]); };
  const std::string length = "it has " + counted(columns.size(), "column") +
                             ", but the level has " + counted(level_.rows(), "row") +
                             "; give one for each row, the start included.";
  switch (verdict.result) {
    case Result::wins:
      return "The route wins: he lands alive on the grass at " +
             to_string({columns.back(), verdict.turn}) + '.';
    case Result::dies: return "The route loses in " + turn + ": " + describe(*verdict.death) + '.';
    case Result::wrong_start:
      return "The route is illegal: it must begin at the lemming, in column " +
             std::to_string(level_.start().column) + '.';
    case Result::leaves_grid:
      return "The route is illegal in " + turn + ": " + column(verdict.turn) +
             " is outside the grid, whose last is " + std::to_string(level_.columns() - 1) + '.';
    case Result::jumps:
      return "The route is illegal in " + turn + ": it jumps from " + column(verdict.turn - 1) +
             " to " + column(verdict.turn) + ", and he can move only one.";
    case Result::stops_short: return "The route is safe so far, but too short: " + length;
    case Result::goes_too_far: break;
  }
  return "The route is too long: " + length;
}

std::string Narrator::summarise(const Explanation& explanation) const {
  if (explanation.winnable()) {
    constexpr Index longest_listed = 12;
    std::string route;
    for (Index row = 0; row < level_.rows(); ++row) {
      const bool listed = level_.rows() <= longest_listed || row < 2 || row + 1 == level_.rows();
      route += listed ? ' ' + to_string({explanation.route[row], row}) : row == 2 ? " ..." : "";
    }
    return "he lands alive on grass by way of" + route;
  }
  // Lava and air are plain to see, so the guns' work is told first.
  std::vector<Death> deaths = explanation.deaths;
  std::ranges::stable_sort(deaths, {}, &Death::cause);
  const std::string turn = "in turn " + std::to_string(*explanation.lost_on_turn);
  if (deaths.size() == 1) return turn + ' ' + describe(deaths[0]);
  constexpr std::size_t most_told = 4;
  std::string text =
      "every try ends by turn " + std::to_string(*explanation.lost_on_turn) + ", when ";
  for (std::size_t i = 0; i < std::min(deaths.size(), most_told); ++i)
    text += (i == 0 ? "" : "; or ") + describe(deaths[i]);
  return deaths.size() > most_told ? text + "; and so on" : text;
}

}  // namespace evade::umbrella
