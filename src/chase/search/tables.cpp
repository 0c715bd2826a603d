#include "chase/search/tables.hpp"

#include <algorithm>

namespace evade::chase {
namespace {

// Plays one round for all of Eastred's cells at once, in loops that compile to vector instructions.
class RowSolver {
 public:
  RowSolver(const Ring& ring, Meter& meter)
      : ring_(ring),
        meter_(meter),
        floor_(ring.cells),
        landings_(2 * ring.cells),
        replies_(ring.cells),
        best_(ring.cells) {}

  void set_traps(CellView traps) {
    for (Cell cell = 0; cell < ring_.cells; ++cell)
      floor_[cell] = contains(traps, cell) ? blocked_now : caught_now;
  }

  // Works out the row of `liola` from each `next_row(step)`, and returns whether it changed.
  template <class NextRow>
  bool solve(Cell liola, std::span<Score> row, NextRow next_row) {
    const Cell cells = ring_.cells;
    meter_.spend(ring_.rules.liola_steps.size() * (ring_.rules.eastred_steps.size() + 3) *
                 (cells / 16 + 4));
    std::fill(best_.begin(), best_.end(), caught_now);
    for (const Cell step : ring_.rules.liola_steps) {
      find_replies(liola, next_row(step));
      Score& landed_on = replies_[ring_.ahead(liola, step)];
      if (landed_on != blocked_now) landed_on = caught_now;
      for (Cell cell = 0; cell < cells; ++cell) best_[cell] = std::max(best_[cell], replies_[cell]);
    }
    for (Score& score : best_) score = a_round_earlier(score);
    best_[liola] = caught_now;
    if (std::equal(best_.begin(), best_.end(), row.begin())) return false;
    std::copy(best_.begin(), best_.end(), row.begin());
    return true;
  }

 private:
  // Eastred's best score from each of his cells, given the scores `next` of where he may land. A
  // trap scores as a block, so he avoids it if he can, and is blocked if he cannot.
  void find_replies(Cell liola, std::span<const Score> next) {
    const Cell cells = ring_.cells;
    for (Cell cell = 0; cell < cells; ++cell) landings_[cell] = std::max(next[cell], floor_[cell]);
    landings_[liola] = blocked_now;
    std::copy_n(landings_.data(), std::min(ring_.rules.eastred_steps.back(), cells),
                &landings_[cells]);
    std::fill(replies_.begin(), replies_.end(), blocked_now);
    for (const Cell step : ring_.rules.eastred_steps) {
      const Score* landing = &landings_[ring_.ahead(0, step)];
      for (Cell cell = 0; cell < cells; ++cell)
        replies_[cell] = std::min(replies_[cell], landing[cell]);
    }
  }

  const Ring& ring_;
  Meter& meter_;
  std::vector<Score> floor_;     // a block on each trap, and the lowest score elsewhere
  std::vector<Score> landings_;  // runs on past the last cell, so that no step wraps
  std::vector<Score> replies_;
  std::vector<Score> best_;
};

// Solves each row from the rows that follow it, going backwards round the ring until none changes.
// Every score starts as endless, and stays so unless one side is shown to win. The `given_rows` are
// left as they are.
void settle(const Ring& ring, RowSolver& solver, Table& table, CellView given_rows, Cell home) {
  std::vector<Score> safe_at_home(ring.cells);
  const auto row_of = [&](Cell liola) -> std::span<const Score> {
    if (liola != home) return table.row(liola);
    std::transform(table.row(home).begin(), table.row(home).end(), safe_at_home.begin(),
                   [](Score score) { return std::max(score, never_ends); });
    safe_at_home[home] = caught_now;
    return safe_at_home;
  };
  std::vector<std::uint64_t> changed_at(ring.cells, 1);
  std::vector<std::uint64_t> solved_at(ring.cells, 0);
  std::uint64_t now = 1;
  for (Cell liola = ring.ahead(home, ring.cells - 1), quiet = 0; quiet < ring.cells;
       liola = ring.ahead(liola, ring.cells - 1)) {
    ++quiet;
    const auto is_newer = [&](Cell step) {
      return changed_at[ring.ahead(liola, step)] >= solved_at[liola];
    };
    const std::vector<Cell>& steps = ring.rules.liola_steps;
    if (contains(given_rows, liola) || std::none_of(steps.begin(), steps.end(), is_newer)) continue;
    solved_at[liola] = ++now;
    if (solver.solve(liola, table.row(liola),
                     [&](Cell step) { return row_of(ring.ahead(liola, step)); })) {
      changed_at[liola] = now;
      quiet = 0;
    }
  }
}

}  // namespace

bool Table::raise_to(const Table& other) {
  Score gained = 0;
  for (std::size_t i = 0; i < scores_.size(); ++i) {
    const Score score = std::max(scores_[i], other.scores_[i]);
    gained = static_cast<Score>(gained | (score ^ scores_[i]));
    scores_[i] = score;
  }
  return gained != 0;
}

Table planned_table(const Game& game, Cell home, std::span<const Cell> plan, Meter& meter) {
  const Ring& ring = game.ring();
  RowSolver solver(ring, meter);
  Table table(ring.cells);
  // A stage says which of the planned cells have their traps, a bit for each. Liola enters a fuller
  // stage by landing on another of them, so the fuller stages are solved first, and `entries` keeps
  // their rows for those cells.
  const std::size_t stages = std::size_t{1} << plan.size();
  std::vector<std::vector<Score>> entries(stages * plan.size());
  for (std::size_t stage = stages; stage-- > 0;) {
    for (Cell liola = 0; liola < ring.cells; ++liola) {
      const std::span<Score> row = table.row(liola);
      std::fill(row.begin(), row.end(), never_ends);
      row[liola] = caught_now;
    }
    CellWords stage_traps(game.traps().begin(), game.traps().end());
    add(stage_traps, home);
    CellWords given_rows = no_cells(ring.cells);
    for (std::size_t i = 0; i < plan.size(); ++i) {
      const std::size_t fuller = stage | std::size_t{1} << i;
      add(fuller == stage ? stage_traps : given_rows, plan[i]);
      const std::vector<Score>& entry = entries[fuller * plan.size() + i];
      if (fuller != stage) std::copy(entry.begin(), entry.end(), table.row(plan[i]).begin());
    }
    solver.set_traps(stage_traps);
    settle(ring, solver, table, given_rows, home);
    for (std::size_t i = 0; i < plan.size(); ++i) {
      entries[stage * plan.size() + i].assign(table.row(plan[i]).begin(), table.row(plan[i]).end());
    }
  }
  return table;
}

LapBound::LapBound(const Game& game, Meter& meter)
    : traps_(game.ring().cells), table_(game.ring().cells) {
  const Ring& ring = game.ring();
  CellWords traps(game.traps().begin(), game.traps().end());
  std::vector<bool> reachable(ring.cells + max_step);
  reachable[0] = true;
  for (Cell distance = 0; distance < ring.cells; ++distance) {
    const Cell liola = ring.ahead(game.liola(), distance);
    if (reachable[distance]) {
      add(traps, liola);
      for (const Cell step : ring.rules.liola_steps) reachable[distance + step] = true;
    }
    traps_[liola] = traps;
    add(traps_[liola], liola);
  }

  RowSolver solver(ring, meter);
  std::vector<Score> next_lap(ring.cells);
  for (Cell distance = ring.cells; distance-- > 0;) {
    const Cell liola = ring.ahead(game.liola(), distance);
    solver.set_traps(traps_[liola]);
    solver.solve(liola, table_.row(liola), [&](Cell step) -> std::span<const Score> {
      const Cell next = ring.ahead(liola, step);
      if (distance + step < ring.cells && is_subset(traps_[liola], traps_[next]))
        return table_.row(next);
      std::fill(next_lap.begin(), next_lap.end(), a_round_earlier(blocked_now));
      next_lap[next] = caught_now;
      return next_lap;
    });
  }
}

}  // namespace evade::chase
