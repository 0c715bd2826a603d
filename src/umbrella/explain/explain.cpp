#include "evade/umbrella/explain.hpp"

#include <algorithm>

#include "umbrella/explain/survey.hpp"
#include "umbrella/squares.hpp"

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

// Watches a sweep, and names what killed each column that a stage takes away.
class Coroner {
 public:
  std::vector<Death> deaths;

  Coroner(const Board& board, const Rules& rules)
      : board_(board), rules_(rules), before_((board.columns + 63) / 64) {
    before_[board.start / 64] = Word{1} << board.start % 64;
  }

  template <class Row>
  void remember(const Row& alive) {
    std::copy(alive.words.begin(), alive.words.end(), before_.begin());
  }

  template <class Row>
  void examine(const Row& alive, Index turn, Stage stage) {
    const bool over = stage == Stage::missed_beams && turn + 1 == board_.rows;
    for (std::size_t i = 0; i < before_.size(); ++i) {
      for_each_bit(before_[i] & ~alive.words[i], i,
                   [&](Index column) { record(column, turn, stage); });
      if (!over) continue;
      for_each_bit(alive.words[i] & ~board_.ground.word(Board::grass_row, i), i, [&](Index column) {
        const Square square{column, turn};
        deaths.push_back(
            {turn, square, tile_at(board_, square) == Tile::lava ? Cause::lava : Cause::air, {}});
      });
    }
    remember(alive);
  }

 private:
  void record(Index column, Index turn, Stage stage) {
    const Square square{column, stage == Stage::stood ? turn - 1 : turn};
    if (stage == Stage::missed_guns) {
      deaths.push_back({turn, square, Cause::landed_on_gun, square});
    } else if (tile_at(board_, square) == Tile::lava) {
      deaths.push_back({turn, square, Cause::lava, {}});
    } else {
      const Cause cause = stage == Stage::stood ? Cause::shot_standing : Cause::landed_in_beam;
      deaths.push_back({turn, square, cause, gun_behind(board_, square, rules_.beam(turn))});
    }
  }

  const Board& board_;
  const Rules& rules_;
  std::vector<Word> before_;
};

std::vector<Death> deaths_in_turn(const Board& board, const Rules& rules, Index fatal_turn) {
  Coroner coroner(board, rules);
  Sweeper().wins(board, rules, [&](auto& sweep, Index turn, Stage stage) {
    if (turn + 1 == fatal_turn) coroner.remember(sweep.alive);
    if (turn == fatal_turn) coroner.examine(sweep.alive, turn, stage);
  });
  std::sort(coroner.deaths.begin(), coroner.deaths.end(), [](const Death& a, const Death& b) {
    return std::pair(a.square.row, a.square.column) < std::pair(b.square.row, b.square.column);
  });
  return std::move(coroner.deaths);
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

SquareSet::SquareSet(BitGrid&& grid, const Level& level)
    : grid_(std::make_shared<const BitGrid>(std::move(grid))),
      size_{level.columns(), level.rows()} {}

bool SquareSet::contains(Square square) const {
  return square.column < size_.column && square.row < size_.row && has(*grid_, square);
}

Explanation explain(const Level& level, const Beams& beams) {
  const Board& board = level.board();
  const Rules rules{beams.letters()};
  Explanation explanation;
  Survey survey;
  if (survey.run(board, rules)) {
    explanation.routes = survey.count_routes(board);
    explanation.route = survey.route(board);
  } else {
    explanation.lost_on_turn = survey.last_turn;
    explanation.deaths = deaths_in_turn(board, rules, survey.last_turn);
  }
  explanation.reached = SquareSet(std::move(survey.landed), level);
  return explanation;
}

RouteVerdict judge_route(const Level& level, std::span<const Index> columns, const Beams& beams) {
  using Result = RouteVerdict::Result;
  const Board& board = level.board();
  if (columns.empty() || columns[0] != board.start) return {Result::wrong_start, 0, {}};
  if (columns.size() == 1) return {Result::stops_short, 0, {}};

  const Rules rules{beams.letters()};
  Coroner coroner(board, rules);
  std::optional<RouteVerdict> verdict;
  Sweeper().wins(board, rules, [&](auto& sweep, Index turn, Stage stage) {
    auto& alive = sweep.alive;
    if (verdict) return;
    if (stage == Stage::fell) {
      keep_only(alive, columns[turn]);
      if (!alive.any())
        verdict = {columns[turn] < board.columns ? Result::jumps : Result::leaves_grid, turn, {}};
      coroner.remember(alive);
    }
    coroner.examine(alive, turn, stage);
    if (!coroner.deaths.empty()) {
      verdict = {Result::dies, turn, coroner.deaths.front()};
    } else if (stage == Stage::missed_beams && turn + 1 == columns.size() &&
               turn + 1 < board.rows) {
      verdict = {Result::stops_short, turn, {}};
    }
    if (verdict) alive.reset(board.columns);
  });
  return verdict.value_or(RouteVerdict{
      columns.size() > board.rows ? Result::goes_too_far : Result::wins, board.rows - 1, {}});
}

SquareSet beam_squares(const Level& level, Direction direction) {
  const Board& board = level.board();
  BitGrid lit;
  lit.reset(board.columns, board.rows);
  // A lemming whom nothing harms carries the view down every row.
  const Rules harmless{.beams = "-", .landing_on_gun_kills = false};
  Sweeper().wins(board, harmless, [&](auto& sweep, Index turn, Stage stage) {
    if (stage != Stage::fell && !(stage == Stage::stood && turn == 1)) return;
    auto safe = sweep.alive;
    std::fill(safe.words.begin(), safe.words.end(), ~Word{0});
    fire(direction, sweep, safe);
    safe.words.back() |= ~Word{1} << sweep.inside;
    for (std::size_t i = 0; i < safe.words.size(); ++i) lit.add(sweep.row, i, ~safe.words[i]);
  });
  return {std::move(lit), level};
}

}  // namespace evade::umbrella
