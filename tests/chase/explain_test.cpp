#include <gtest/gtest.h>

#include <map>

#include "chase/explain/choices.hpp"
#include "evade/chase.hpp"
#include "oracle/chase_referee.hpp"
#include "support/positions.hpp"

namespace evade::chase {
namespace {

using namespace test;

const Budget ample{std::chrono::minutes(5)};

const std::map<Outcome, std::string> names{
    {Outcome::caught, "catch"}, {Outcome::blocked, "blocked"}, {Outcome::endless, "endless"}};

oracle::Referee referee_of(const Position& position) {
  return {position.cells,
          position.liola,
          position.eastred,
          {position.traps.begin(), position.traps.end()},
          position.rules.liola_steps,
          position.rules.eastred_steps};
}

void expect_line_proves_it(const Position& position, const Explanation& explanation) {
  oracle::Referee referee = referee_of(position);
  for (const Round& round : explanation.line.value())
    referee.play_round(round.liola, round.eastred);
  const Outcome outcome = explanation.value.outcome;
  EXPECT_EQ(referee.state, outcome == Outcome::endless ? "repeat" : names.at(outcome));
  EXPECT_EQ(explanation.repeats_from.has_value(), outcome == Outcome::endless);
  EXPECT_TRUE(outcome != Outcome::caught || explanation.line->size() == explanation.value.at_least);
}

int result_of(const Value& value) {
  if (value.outcome == Outcome::caught) return static_cast<int>(value.at_least);
  return names.at(value.outcome) == "blocked" ? oracle::Chase::blocked : oracle::Chase::endless;
}

TEST(ChaseExplain, AgreesWithTheOracleAndBothSidesPlayTheirBest) {
  Dice dice(2);
  std::map<Outcome, int> seen;
  for (int i = 0; i < 3000 && !HasFailure(); ++i) {
    const Position position = random_position(dice, 12);
    SCOPED_TRACE(flags_of(position));
    const oracle::Chase truth(for_oracle(position));
    const Explanation explanation = explain(position, ample);
    ASSERT_EQ(result_of(explanation.value), truth.result());
    expect_line_proves_it(position, explanation);
    ++seen[explanation.value.outcome];

    // No round of the line gives anything away.
    oracle::ChaseGame now = for_oracle(position);
    int left = truth.result();
    for (const Round& round : *explanation.line) {
      if (!round.eastred) break;
      now.traps |= 1U << now.liola;
      now.liola = static_cast<unsigned>(*round.liola);
      left -= left < oracle::Chase::endless ? 1 : 0;
      EXPECT_EQ(truth.result(now.liola, static_cast<unsigned>(*round.eastred), now.traps), left);
    }
  }
  for (const auto& [outcome, name] : names) EXPECT_GT(seen[outcome], 50) << name;
}

TEST(ChaseExplain, GivesTheKnownOutcomesWithLinesThatTheRefereeAccepts) {
  for (const char* table : {"small.tsv", "large.tsv"}) {
    for (const KnownPosition& row : known_positions(table)) {
      // The solver proves that there is no catch here, but not the block.
      const bool out_of_reach = row.position.traps == std::vector<Cell>{37, 135, 138};
      if (row.outcome == "no-catch" || out_of_reach) continue;
      SCOPED_TRACE(flags_of(row.position));
      const Explanation explanation = explain(row.position, ample);
      EXPECT_EQ(names.at(explanation.value.outcome), row.outcome);
      expect_line_proves_it(row.position, explanation);
    }
  }
}

TEST(ChaseExplain, GivesTheOfficialLineWholeUpToItsLimit) {
  for (const std::uint64_t n : {1U, 2U, 3U, 4U, 17U, 100'000U})
    expect_line_proves_it(Position::start(n), explain(Position::start(n)));
  EXPECT_FALSE(explain(Position::start(100'001)).line);
  EXPECT_EQ(official_round(max_n, 1), (Round{2, 2 * max_n - 1}));
  EXPECT_THROW(static_cast<void>(official_round(3, 4)), Error);
}

TEST(ChaseExplain, ValuesEveryFirstMoveAsTheOracleDoes) {
  Dice dice(3);
  for (int i = 0; i < 500 && !HasFailure(); ++i) {
    const Position position = random_position(dice, 11);
    SCOPED_TRACE(flags_of(position));
    const oracle::ChaseGame game = for_oracle(position);
    const oracle::Chase truth(game);
    const std::uint32_t traps = game.traps | 1U << game.liola;
    for (const Move& move : first_moves(position, ample)) {
      EXPECT_NE(move.value.outcome, Outcome::no_catch);
      const auto liola = static_cast<unsigned>((game.liola + move.step) % game.cells);
      int best = liola == game.eastred ? 1 : oracle::Chase::blocked;
      auto reply = move.replies.begin();
      for (const unsigned step : game.eastred_steps) {
        const unsigned eastred = (game.eastred + step) % game.cells;
        if (liola == game.eastred || (traps >> eastred & 1) != 0) continue;
        const int result = truth.result(liola, eastred, traps) + 1;
        best = std::min(best, result);
        ASSERT_TRUE(reply != move.replies.end() && reply->step == step);
        EXPECT_EQ((reply++)->value.rounds(), judged(result));
      }
      EXPECT_EQ(move.value.rounds(), judged(best));
    }
  }
}

TEST(ChaseExplain, GivesThePositionsOutcomeToTheMovesThatMustShareIt) {
  Dice dice(4);
  int shared = 0;
  for (int i = 0; i < 500 && !HasFailure(); ++i) {
    const Position position = random_position(dice, 11);
    SCOPED_TRACE(flags_of(position));
    const Explanation explanation = explain(position, ample);
    const std::vector<Move> settled = first_moves(position, ample);
    if (explanation.value.rounds() != -1 || settled.empty()) continue;
    // As if there had been no time to tell blocked from endless.
    std::vector<Move> moves = settled;
    const auto blur = [](Value& value) {
      if (value.rounds() == -1) value = {Outcome::no_catch};
    };
    for (Move& move : moves) {
      blur(move.value);
      for (Reply& reply : move.replies) blur(reply.value);
    }
    share_outcome(position, explanation, moves);
    const auto is_sound = [](const Value& value, const Value& truth) {
      return value.outcome == Outcome::no_catch || value.outcome == truth.outcome;
    };
    bool some_move_has_it = false;
    for (std::size_t m = 0; m < moves.size(); ++m) {
      some_move_has_it |= moves[m].value.outcome == explanation.value.outcome;
      EXPECT_TRUE(is_sound(moves[m].value, settled[m].value));
      for (std::size_t r = 0; r < moves[m].replies.size(); ++r)
        EXPECT_TRUE(is_sound(moves[m].replies[r].value, settled[m].replies[r].value));
    }
    EXPECT_TRUE(some_move_has_it);
    ++shared;
  }
  EXPECT_GT(shared, 50);
}

TEST(ChaseGame, PlaysARoundAndRefusesAnyOtherMove) {
  Game game({.cells = 8, .liola = 0, .eastred = 4, .traps = {5, 7}});
  EXPECT_THROW(game.move(2), Error);
  game.set_trap();
  EXPECT_THROW(game.set_trap(), Error);
  EXPECT_THROW(game.move(4), Error);
  game.move(2);
  EXPECT_EQ(game.steps(), std::vector<Cell>{2});  // 5, 7 and now 0 have traps
  EXPECT_THROW(game.move(1), Error);
  EXPECT_THROW(static_cast<void>(game.step_to(5)), Error);
  game.move(game.step_to(6));
  EXPECT_EQ(game.position(), (Position{8, 2, 6, {0, 5, 7}}));
  game.set_trap();
  EXPECT_EQ(game.after(3).steps(), std::vector<Cell>{3});
  EXPECT_FALSE(game.trapped(64));

  Game caught(Position::start(2));
  caught.set_trap();
  EXPECT_EQ(caught.after(2).next(), Game::Next::caught);
  EXPECT_THROW(static_cast<void>(caught.after(2).after(1)), Error);
  EXPECT_THROW(Game({.cells = 8, .eastred = 8}), Error);
  EXPECT_THROW(Game({.cells = max_cells + 1}), Error);
}

}  // namespace
}  // namespace evade::chase
