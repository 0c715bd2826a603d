#include "play/chase_session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chase/border.hpp"
#include "chase/explain/choices.hpp"
#include "chase/explain/narrate.hpp"
#include "chase/limits.hpp"

namespace evade::play {

using namespace chase;
using Next = Game::Next;

ChaseSession::ChaseSession(const Position& position, bool as_liola,
                           std::chrono::duration<double> thinking_time)
    : user_(as_liola ? Next::liola : Next::eastred),
      thinking_time_(thinking_time),
      opponent_(thinking_time) {
  Game start = searchable(position);
  const Rules& rules = start.ring().rules;
  if ((as_liola ? rules.liola_steps : rules.eastred_steps).back() > 9) {
    throw Error(fmt::format("--{}-steps: a step is played by its digit, so yours must be 1 to 9",
                            as_liola ? "liola" : "eastred"));
  }
  const char* news = start.over() ? "The players start on one cell, which is a catch." : "";
  play_on({std::move(start), 0, news});
}

void ChaseSession::play_on(Moment moment) {
  Game& game = moment.game;
  while (!game.over() && game.next() != user_) {
    const Next mover = game.next();
    if (mover == Next::trap) {
      ++moment.round;
      game.set_trap();
      if (game.over()) moment.news += describe_block(game);
      continue;
    }
    const Opponent::Choice choice = opponent_.choose(game);
    game.move(choice.step);
    moment.news += describe_move(game, mover, choice.step) +
                   (choice.proved ? " " : " (The solver moved without a proof.) ");
  }
  history_.push_back(std::move(moment));
}

Session::Status ChaseSession::status() const {
  if (!game().over()) return Status::playing;
  return (game().next() == Next::blocked) == (user_ == Next::liola) ? Status::won : Status::lost;
}

void ChaseSession::move(int key) {
  if (key < '0' || key > '9') return;
  const auto step = static_cast<Cell>(key - '0');
  const std::vector<Cell> steps = game().steps();
  if (!std::ranges::binary_search(steps, step)) {
    const bool barred = user_ == Next::eastred &&
                        std::ranges::binary_search(game().ring().rules.eastred_steps, step);
    return remark(
        barred ? fmt::format("Cell {} has a trap, so you may not land there.", game().target(step))
               : fmt::format("You cannot step {}.", step));
  }
  Moment next{game().after(step), history_.back().round};
  next.news = describe_move(next.game, user_, step) + ' ';
  play_on(std::move(next));
}

bool ChaseSession::undo() {
  if (history_.size() == 1) return false;
  history_.pop_back();
  opponent_.forget();
  return true;
}

std::string ChaseSession::hint() const {
  std::vector<std::string> values;
  for (const Move& move : rate_steps(game(), Solver::Goal::outcome, {5 * thinking_time_})) {
    values.push_back(fmt::format("step {}: {}", move.step, describe_briefly(move.value)));
  }
  return fmt::format("{}.", fmt::join(values, "; "));
}

std::string ChaseSession::title() const {
  return fmt::format("If I Catch You: round {}, as {}", history_.back().round,
                     user_ == Next::liola ? "Liola" : "Eastred");
}

// Three characters: what is on the cell, between brackets if a step of the user's lands there.
Span ChaseSession::glyph(Cell cell) const {
  const std::vector<Cell> steps = game().steps();
  const auto step =
      std::ranges::find_if(steps, [&](Cell one) { return game().target(one) == cell; });
  const bool open = step != steps.end();
  const char trap = game().trapped(cell) ? 'x' : ' ';
  if (cell == game().liola() && cell == game().eastred()) return {"L=E", Ink::bad};
  if (cell == game().liola() || cell == game().eastred()) {
    const bool liola = cell == game().liola();
    return {{open ? '[' : ' ', liola ? 'L' : 'E', open ? ']' : trap},
            liola ? Ink::hero : Ink::rival};
  }
  if (open) return {fmt::format("[{}{}", *step, trap == 'x' ? 'x' : ']'), Ink::good};
  return trap == 'x' ? Span{" x ", Ink::bad} : Span{" . "};
}

Screen ChaseSession::board(Size room) const {
  const Cell cells = game().ring().cells;
  const Cell side = side_of_square(cells);
  if (side != 0 && side <= room.rows && 3 * side + 12 <= room.columns) {
    Screen screen(side, Line(side + 1, {"   "}));
    for (Cell cell = 0; cell < cells; ++cell) {
      const BorderSquare square = place_on_border(cell, side);
      screen[square.row][square.column + 1] = glyph(cell);
      if (square.column + 1 == side) screen[square.row].push_back({fmt::format("  {}", cell)});
      if (square.column == 0 && side > 1) screen[square.row][0] = {fmt::format("{:>4} ", cell)};
    }
    return screen;
  }
  // Any other ring is cut into strips, which scroll to keep the user in view.
  const Cell across = (room.columns - 6) / 3 / 10 * 10;
  const Window strips((cells - 1) / across + 1, room.rows,
                      (user_ == Next::liola ? game().liola() : game().eastred()) / across);
  Screen screen;
  for (Cell strip = strips.first; strip < strips.end; ++strip) {
    Line& line = screen.emplace_back(Line{{fmt::format("{:>4} ", strip * across)}});
    for (Cell cell = strip * across; cell < std::min(cells, (strip + 1) * across); ++cell)
      line.push_back(glyph(cell));
  }
  return screen;
}

std::string ChaseSession::legend() const {
  return fmt::format("L Liola, on {}   E Eastred, on {}   x trap   [ ] your steps, clockwise",
                     game().liola(), game().eastred());
}

std::string ChaseSession::news() const {
  const std::string& news = history_.back().news;
  if (history_.size() > 1 || game().over()) return news;
  return news + (user_ == Next::liola
                     ? "Wall Eastred in with your traps before either of you lands on the other."
                     : "Land on Liola, or make him land on you, before his traps wall you in.");
}

std::string ChaseSession::prompt() const {
  return fmt::format("Your step: press {}.", list_of(game().steps(), "or"));
}

}  // namespace evade::play
