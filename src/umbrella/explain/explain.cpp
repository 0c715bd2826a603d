#include "evade/umbrella/explain.hpp"

#include "evade/umbrella/game.hpp"
#include "umbrella/explain/deaths.hpp"
#include "umbrella/explain/survey.hpp"

namespace evade::umbrella {

SquareSet::SquareSet(BitGrid&& grid, const Level& level)
    : grid_(std::make_shared<const BitGrid>(std::move(grid))),
      size_{level.columns(), level.rows()} {}

bool SquareSet::contains(Square square) const {
  return square.column < size_.column && square.row < size_.row && has(*grid_, square);
}

Explanation explain(const Level& level, const Beams& beams) {
  const Board& board = level.board();
  Explanation explanation;
  Survey survey;
  if (survey.run(board, beams)) {
    explanation.routes = survey.count_routes(board);
    explanation.route = survey.route(board);
  } else {
    explanation.lost_on_turn = survey.last_turn;
    explanation.deaths = deaths_in_turn(board, beams, survey.last_turn);
  }
  explanation.reached = SquareSet(std::move(survey.landed), level);
  return explanation;
}

RouteVerdict judge_route(const Level& level, std::span<const Index> columns, const Beams& beams) {
  using Result = RouteVerdict::Result;
  const Board& board = level.board();
  if (columns.empty() || columns[0] != board.start) return {Result::wrong_start, 0, {}};

  DeathWatch watch(board, beams);
  std::optional<RouteVerdict> verdict;
  const auto judge = [&](auto& alive, Index turn, Phase phase) -> std::optional<RouteVerdict> {
    if (turn == columns.size()) return RouteVerdict{Result::stops_short, turn - 1, {}};
    if (phase == Phase::fell) {
      keep_only(alive, columns[turn]);
      const Result illegal = columns[turn] < board.columns ? Result::jumps : Result::leaves_grid;
      if (alive.is_empty()) return RouteVerdict{illegal, turn, {}};
      watch.remember(alive);
    }
    watch.compare(alive, turn, phase);
    if (watch.deaths.empty()) return std::nullopt;
    return RouteVerdict{Result::dies, turn, watch.deaths.front()};
  };
  Sweeper().watch(board, beams, [&](auto& alive, Index turn, Phase phase) {
    if (!verdict) verdict = judge(alive, turn, phase);
    if (verdict) alive.reset(board.columns);  // With nobody alive, the sweep stops.
  });
  const Result otherwise = columns.size() > board.rows ? Result::goes_too_far : Result::wins;
  return verdict.value_or(RouteVerdict{otherwise, board.rows - 1, {}});
}

Game::Game(Level level, Beams beams)
    : level_(std::move(level)), beams_(std::move(beams)), route_{level_.start().column} {}

Square Game::lemming() const {
  return death() ? death()->square : Square{route_.back(), verdict_.turn};
}

bool Game::can_fall(Fall fall) const {
  // Left of column 0, an unsigned column wraps round to far past the last.
  return !over() && route_.back() + static_cast<Index>(fall) < level_.columns();
}

Game Game::after(Fall fall) const {
  if (!can_fall(fall)) throw Error(over() ? "the game is over" : "that way is outside the grid");
  Game game = *this;
  game.route_.push_back(route_.back() + static_cast<Index>(fall));
  game.verdict_ = judge_route(level_, game.route_, beams_);
  return game;
}

SquareSet beam_squares(const Level& level, Direction direction) {
  const Board& board = level.board();
  BitGrid lit;
  lit.reset(board.columns, board.rows);
  BoardView<WideRow> view;
  std::vector<LowestGuns> lowest;
  view.start(board, lowest);
  WideRow safe;
  safe.reset(board.columns);
  for (Index row = 0; row < board.rows; ++row) {
    if (row != 0) view.descend();
    std::fill(safe.words.begin(), safe.words.end(), ~Word{0});
    fire(direction, view, safe);
    safe.words.back() |= ~view.inside;
    for (std::size_t i = 0; i < safe.words.size(); ++i) lit.add(row, i, ~safe.words[i]);
  }
  return {std::move(lit), level};
}

}  // namespace evade::umbrella
