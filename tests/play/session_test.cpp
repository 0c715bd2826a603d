#include <gmock/gmock.h>

#include "evade/umbrella.hpp"
#include "play/chase_session.hpp"
#include "play/umbrella_session.hpp"
#include "render/assets.hpp"
#include "support/positions.hpp"

namespace evade::play {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;
using umbrella::Level;

constexpr std::chrono::minutes ample{1};

// The screen as one line, so that a test does not depend on where sentences wrap.
std::string shown(const Session& session, Size window = {80, 24}) {
  std::string text;
  const Screen screen = session.screen(window);
  EXPECT_LE(screen.size(), window.rows);
  for (const Line& line : screen) {
    const std::size_t before = text.size();
    for (const Span& span : line) text += span.text;
    EXPECT_LE(text.size() - before, window.columns) << text.substr(before);
    text += ' ';
  }
  return text;
}

UmbrellaSession session_of(const Grid& grid) { return {Level::from_rows(grid), {}, "test"}; }

TEST(UmbrellaSession, SaysWhatKilledHimAndCanBeUndone) {
  UmbrellaSession session = session_of({"OLO", "SOO", "GPG"});
  const std::string start = shown(session);
  EXPECT_THAT(start, HasSubstr("the guns fire up"));
  session.press(key_left);
  const std::string end = shown(session);
  EXPECT_THAT(end, HasSubstr("he lands on the gun at (0,1)"));
  EXPECT_THAT(end, HasSubstr("You lose"));
  session.press(key_down);
  session.press('h');
  EXPECT_EQ(shown(session), end);
  session.press('u');
  EXPECT_EQ(shown(session), start);
}

TEST(UmbrellaSession, HintsAtEachLegalMoveAndRefusesTheRest) {
  UmbrellaSession session = session_of({"LOO", "OOO", "PPG"});
  session.press('h');
  EXPECT_THAT(shown(session), HasSubstr("Hint: down: loses by turn 2; right: 1 route wins."));
  session.press(key_left);
  EXPECT_THAT(shown(session), HasSubstr("outside the grid"));
}

TEST(UmbrellaSession, FitsAnyWindowOrSaysThatItIsTooSmall) {
  UmbrellaSession session = session_of(Dice(1).grid(300, 300));
  for (const Size window : {least_window, Size{80, 24}, Size{200, 60}})
    EXPECT_THAT(shown(session, window), HasSubstr("of 300 x 300"));
  EXPECT_THAT(shown(session, {39, 16}), HasSubstr("too small"));
}

TEST(UmbrellaSession, BuiltInLevelsCanBeWonAndGetHarder) {
  Input input = Input::text(asset("play/levels.in"));
  umbrella::LevelReader reader(input);
  double chance_before = 1;
  int levels = 0;
  for (; const std::optional<Level> level = reader.next(); ++levels) {
    const umbrella::Explanation explanation = explain(*level);
    const double chance = static_cast<double>(explanation.routes) / std::pow(3, level->rows() - 1);
    EXPECT_LT(chance, std::exchange(chance_before, chance));
    UmbrellaSession session(*level, {}, "test");
    const std::vector<umbrella::Index>& route = explanation.route;
    for (std::size_t row = 1; row < route.size(); ++row)
      session.press(route[row] < route[row - 1]   ? key_left
                    : route[row] > route[row - 1] ? key_right
                                                  : key_down);
    EXPECT_THAT(shown(session), HasSubstr("You win"));
  }
  EXPECT_GE(levels, 5);
}

TEST(ChaseSession, CreepingWinsInTheFormulasRoundsAndRestartBeginsAgain) {
  ChaseSession session(chase::Position::start(6), false, ample);
  const std::string start = shown(session);
  for (int round = 1; round <= 8; ++round) {
    EXPECT_THAT(shown(session), Not(HasSubstr("You win")));
    session.press('1');
  }
  EXPECT_THAT(shown(session), HasSubstr("round 9"));
  session.press('r');
  EXPECT_EQ(shown(session), start);
}

TEST(ChaseSession, RefusesAStepOntoATrap) {
  ChaseSession session({20, 10, 0, {2}}, false, ample);
  EXPECT_THAT(shown(session), HasSubstr("press 1, 3 or 4"));
  session.press('2');
  EXPECT_THAT(shown(session), HasSubstr("Cell 2 has a trap"));
}

TEST(ChaseSession, HintsAtEachStep) {
  ChaseSession session(chase::Position::start(3), true, ample);
  session.press('h');
  EXPECT_THAT(shown(session), HasSubstr("Hint: step 2: catch in 3; step 3: catch in 2."));
}

TEST(ChaseSession, SaysWhenTheSolverMovesWithoutAProof) {
  const ChaseSession session({4000, 0, 7}, false, std::chrono::seconds(0));
  EXPECT_THAT(shown(session), HasSubstr("without a proof"));
}

TEST(ChaseSession, FitsAnyWindow) {
  for (const std::uint64_t n : {1U, 2U, 16U, 17U, 100U}) {
    ChaseSession session(chase::Position::start(n), false);
    session.press('4');
    for (const Size window : {least_window, Size{80, 24}})
      EXPECT_THAT(shown(session, window), HasSubstr("q quit"));
  }
}

TEST(ChaseOpponent, NeverGivesAnythingAway) {
  using Next = chase::Game::Next;
  Dice dice(1);
  for (int i = 0; i < 400; ++i) {
    const chase::Position position = random_position(dice, 12);
    const oracle::Chase truth(for_oracle(position));
    const Next solver = i % 2 == 0 ? Next::liola : Next::eastred;
    Opponent opponent(ample);
    chase::Game game(position);
    int rounds = 0;
    while (!game.over() && rounds < 200) {
      const std::vector<chase::Cell> steps = game.steps();
      if (game.next() == Next::trap) {
        game.set_trap();
        ++rounds;
      } else {
        game.move(game.next() == solver ? opponent.choose(game).step
                                        : steps[dice.between(0, steps.size() - 1)]);
      }
    }
    const int result = game.next() == Next::caught ? rounds
                       : game.over()               ? oracle::Chase::blocked
                                                   : oracle::Chase::endless;
    ASSERT_TRUE(solver == Next::liola ? result >= truth.result() : result <= truth.result())
        << flags_of(position);
  }
}

}  // namespace
}  // namespace evade::play
