#include "umbrella/explain/deaths.hpp"

#include <algorithm>
#include <utility>

#include "umbrella/explain/survey.hpp"

namespace evade::umbrella {
namespace {

// Follows a beam that hits `square` back to its gun.
Square gun_behind(const Board& board, Square square, Direction beam) {
  do {
    switch (beam) {
      case Direction::up: ++square.row; break;
      case Direction::down: --square.row; break;
      case Direction::right: --square.column; break;
      default: ++square.column; break;
    }
  } while (!has(board.guns, square));
  return square;
}

}  // namespace

std::string_view name_of(Cause cause) {
  switch (cause) {
    case Cause::shot_standing: return "shot-standing";
    case Cause::landed_in_beam: return "landed-in-beam";
    case Cause::landed_on_gun: return "landed-on-gun";
    case Cause::lava: return "lava";
    case Cause::air: break;
  }
  return "air";
}

Death DeathWatch::death_at(Index column, Index turn, Phase phase) const {
  const Square square{column, phase == Phase::stood ? turn - 1 : turn};
  if (phase == Phase::missed_guns) return {turn, square, Cause::landed_on_gun, square};
  if (tile_at(board_, square) == Tile::lava) return {turn, square, Cause::lava, {}};
  if (phase == Phase::reached_grass) return {turn, square, Cause::air, {}};
  const Cause cause = phase == Phase::stood ? Cause::shot_standing : Cause::landed_in_beam;
  return {turn, square, cause, gun_behind(board_, square, beams_.in_turn(turn))};
}

std::vector<Death> deaths_in_turn(const Board& board, const Beams& beams, Index turn) {
  DeathWatch watch(board, beams);
  Sweeper().watch(board, beams, [&](const auto& alive, Index now, Phase phase) {
    if (now + 1 == turn) watch.remember(alive);
    if (now == turn) watch.compare(alive, turn, phase);
  });
  std::sort(watch.deaths.begin(), watch.deaths.end(), comes_before);
  return std::move(watch.deaths);
}

std::vector<Death> deaths_barring_grass(const Level& level, const Beams& beams,
                                        const SquareSet& reached) {
  const Board& board = level.board();
  const Index last = board.rows - 1;
  std::vector<Index> grass;
  for (Cone cone(board, last); cone.left <= cone.right; ++cone.left) {
    if (tile_at(board, {cone.left, last}) == Tile::grass) grass.push_back(cone.left);
  }
  if (grass.empty()) return {};

  const auto leads_to_grass = [&](Square square) {
    const Index falls = last - square.row;
    const auto nearest = std::lower_bound(grass.begin(), grass.end(),
                                          square.column - std::min(square.column, falls));
    return nearest != grass.end() && *nearest <= square.column + falls;
  };
  const auto has_hope = [&](Index row) {
    for (Cone cone(board, row); cone.left <= cone.right; ++cone.left) {
      if (reached.contains({cone.left, row}) && leads_to_grass({cone.left, row})) return true;
    }
    return false;
  };
  // Row 0 has hope, the last row has none, and hope never returns once it is lost.
  Index hopeful = 0;
  Index hopeless = last;
  while (hopeless - hopeful > 1) {
    const Index middle = (hopeful + hopeless) / 2;
    (has_hope(middle) ? hopeful : hopeless) = middle;
  }
  std::vector<Death> deaths = deaths_in_turn(board, beams, hopeless);
  std::erase_if(deaths, [&](const Death& death) { return !leads_to_grass(death.square); });
  return deaths;
}

}  // namespace evade::umbrella
