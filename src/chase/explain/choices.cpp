#include "chase/explain/choices.hpp"

#include <algorithm>

namespace evade::chase {
namespace {

bool is_open(const Value& value, Solver::Goal goal) {
  return value.outcome == Outcome::unknown ||
         (value.outcome == Outcome::no_catch && goal == Solver::Goal::outcome);
}

Value with_this_round(Value value) {
  if (value.outcome == Outcome::caught || value.outcome == Outcome::unknown) ++value.at_least;
  if (value.at_most) ++*value.at_most;
  return value;
}

// A game after a whole round, and where its value goes.
struct Leaf {
  Game game;
  Value* value;
};

// The leaves that are still open share the time equally. The first pass settles the easy ones, the
// second gives the hard ones what is left, and the third goes on to the outcomes if they are
// wanted.
void settle_all(const std::vector<Leaf>& leaves, Solver::Goal goal, const Budget& budget) {
  const Meter meter(budget);
  for (const Solver::Goal pass : {Solver::Goal::rounds, Solver::Goal::rounds, goal}) {
    auto open = std::count_if(leaves.begin(), leaves.end(),
                              [&](const Leaf& leaf) { return is_open(*leaf.value, pass); });
    for (const Leaf& leaf : leaves) {
      if (!is_open(*leaf.value, pass)) continue;
      const auto share = meter.time_left() / static_cast<double>(open--);
      if (share.count() <= 0 && leaf.value->at_least != 0) continue;  // Keep the bounds it has.
      const Value value = share.count() > 0 || leaf.game.over()
                              ? Solver(leaf.game, {share, budget.on_progress}).settle(pass)
                              : Value{};
      if (value.outcome != Outcome::unknown || leaf.value->outcome == Outcome::unknown)
        *leaf.value = with_this_round(value);
    }
  }
}

}  // namespace

Value better_for_eastred(const Value& a, const Value& b) {
  const auto either = [&](Outcome outcome) { return a.outcome == outcome || b.outcome == outcome; };
  if (a.rounds() == -1 && b.rounds() == -1) {
    return {either(Outcome::endless)    ? Outcome::endless
            : either(Outcome::no_catch) ? Outcome::no_catch
                                        : Outcome::blocked};
  }
  if (a.rounds() == -1 || b.rounds() == -1) return a.rounds() == -1 ? b : a;
  Value value{Outcome::unknown, std::min(a.at_least, b.at_least),
              a.at_most && (!b.at_most || a.at_most < b.at_most) ? a.at_most : b.at_most};
  if (value.at_most == value.at_least) value.outcome = Outcome::caught;
  return value;
}

std::vector<Move> rate_steps(const Game& game, Solver::Goal goal, const Budget& budget) {
  std::vector<Move> moves;
  for (const Cell step : game.steps()) {
    moves.push_back({step, {}, {}});
    for (const Cell reply : game.after(step).steps()) moves.back().replies.push_back({reply, {}});
  }
  refine(game, moves, goal, budget);
  return moves;
}

void refine(const Game& game, std::vector<Move>& moves, Solver::Goal goal, const Budget& budget) {
  std::vector<Leaf> leaves;
  for (Move& move : moves) {
    const Game next = game.after(move.step);
    if (move.replies.empty()) leaves.push_back({next, &move.value});
    for (Reply& reply : move.replies) leaves.push_back({next.after(reply.step), &reply.value});
  }
  settle_all(leaves, goal, budget);
  for (Move& move : moves) {
    if (!move.replies.empty()) move.value = {Outcome::blocked};
    for (const Reply& reply : move.replies)
      move.value = better_for_eastred(move.value, reply.value);
  }
}

void share_outcome(const Position& position, const Explanation& explanation,
                   std::vector<Move>& moves) {
  const Outcome outcome = explanation.value.outcome;
  if (outcome != Outcome::blocked && outcome != Outcome::endless) return;
  const Round best = explanation.line ? explanation.line->front() : Round{};
  const Ring ring{position.cells, position.rules};
  for (Move& move : moves) {
    // If play is endless, none of Liola's moves can block, so any that escapes is endless.
    const bool is_best = ring.ahead(position.liola, move.step) == best.liola;
    if (is_best || (outcome == Outcome::endless && move.value.rounds() == -1))
      move.value = {outcome};
    // If the best move blocks, it does so whatever the reply.
    for (Reply& reply : move.replies) {
      const bool in_line = ring.ahead(position.eastred, reply.step) == best.eastred;
      if (is_best && (in_line || outcome == Outcome::blocked)) reply.value = {outcome};
    }
  }
}

}  // namespace evade::chase
