#include <gtest/gtest.h>

#include "evade/umbrella.hpp"
#include "support/grids.hpp"
#include "umbrella/explain/narrate.hpp"

namespace evade::umbrella {
namespace {

using namespace test;
using oracle::Spot;
using Result = RouteVerdict::Result;

Spot spot_of(Square square) { return {square.column, square.row}; }

void expect_true_death(const Death& death, const oracle::Umbrella& truth) {
  const Spot spot = spot_of(death.square);
  const auto turn = static_cast<int>(death.turn);
  EXPECT_EQ(spot.second, death.cause == Cause::shot_standing ? turn - 1 : turn);
  if (death.cause == Cause::shot_standing || death.cause == Cause::landed_in_beam) {
    EXPECT_TRUE(truth.lit(spot, turn));
    EXPECT_EQ(spot_of(death.gun.value()), truth.shooter(spot, turn));
  } else {
    EXPECT_EQ(truth.at(spot), death.cause == Cause::lava  ? 'P'
                              : death.cause == Cause::air ? 'O'
                                                          : 'S');
  }
}

void expect_true_explanation(const Grid& grid, const std::string& beams) {
  SCOPED_TRACE(bare(grid) + beams);
  const oracle::Umbrella truth(grid, beams);
  const Level level = Level::from_rows(grid);
  const Explanation explanation = explain(level, Beams(beams));
  ASSERT_EQ(explanation.routes, truth.routes);
  std::set<Spot> reached;
  for (Index i = 0; i < level.columns() * level.rows(); ++i) {
    const Square square{i % level.columns(), i / level.columns()};
    if (explanation.reached.contains(square)) reached.insert(spot_of(square));
  }
  EXPECT_EQ(reached, truth.reached);
  if (truth.winnable()) {
    EXPECT_EQ(truth.first_fault({explanation.route.begin(), explanation.route.end()}), -1);
    EXPECT_FALSE(explanation.lost_on_turn);
    return;
  }
  EXPECT_EQ(explanation.lost_on_turn, truth.last_turn);
  std::set<Spot> deaths;
  for (const Death& death : explanation.deaths) {
    EXPECT_TRUE(deaths.insert(spot_of(death.square)).second);
    expect_true_death(death, truth);
  }
  EXPECT_EQ(deaths, truth.last_deaths);
}

TEST(UmbrellaExplain, AgreesWithTheOracleOnRoutesTurnsAndDeaths) {
  Dice dice(1);
  for (int i = 0; i < 5000 && !HasFailure(); ++i) {
    const Grid grid = i % 25 == 0 ? dice.grid_within(200, 80) : dice.grid_within(9, 12);
    expect_true_explanation(grid, dice.beams());
  }
}

TEST(UmbrellaExplain, CountsRoutesExactlyUpToTheCap) {
  const auto routes = [](std::size_t rows) {
    Grid grid(rows, "OO");
    grid.front() = "LO";
    grid.back() = "GG";
    return explain(Level::from_rows(grid)).routes;
  };
  EXPECT_EQ(routes(50), 1ULL << 49);
  EXPECT_EQ(routes(51), route_cap);
  EXPECT_EQ(routes(500), route_cap);
}

TEST(UmbrellaExplain, LightsTheSquaresThatTheOracleDoes) {
  Dice dice(2);
  for (int i = 0; i < 300; ++i) {
    const Grid grid = dice.grid_within(140, 12);
    const char beam = dice.one_of("URDL-");
    const oracle::Umbrella truth(grid, {beam});
    const Level level = Level::from_rows(grid);
    const SquareSet lit = beam_squares(level, static_cast<Direction>(beam));
    for (Index at = 0; at < level.columns() * level.rows(); ++at) {
      const Square square{at % level.columns(), at / level.columns()};
      ASSERT_EQ(lit.contains(square), truth.lit(spot_of(square), 1)) << bare(grid) << beam;
    }
  }
}

TEST(UmbrellaRoute, IsJudgedAsTheRefereeJudgesIt) {
  Dice dice(3);
  std::set<Result> results;
  for (int i = 0; i < 5000 && !HasFailure(); ++i) {
    const Grid grid = dice.grid_within(i % 10 == 0 ? 130 : 6, 9);
    const std::string beams = dice.beams();
    const Level level = Level::from_rows(grid);
    std::vector<Index> route{level.start().column};
    while (route.size() < grid.size()) {
      const std::size_t reach = dice.between(0, 30) == 0 ? 2 : 1;
      route.push_back(
          static_cast<Index>(dice.between(std::max(route.back(), 1U) - 1, route.back() + reach)));
    }
    const oracle::Umbrella truth(grid, beams);
    const RouteVerdict verdict = judge_route(level, route, Beams(beams));
    EXPECT_EQ(verdict.result == Result::wins ? -1 : static_cast<int>(verdict.turn),
              truth.first_fault({route.begin(), route.end()}))
        << bare(grid) << beams;
    if (verdict.result == Result::dies) expect_true_death(verdict.death.value(), truth);
    results.insert(verdict.result);
  }
  EXPECT_EQ(results, (std::set{Result::wins, Result::dies, Result::leaves_grid, Result::jumps}));
}

TEST(UmbrellaRoute, MustStartAtTheLemmingAndHaveAColumnForEachRow) {
  const auto result = [](const std::vector<Index>& route) {
    return judge_route(Level::from_rows({"OL", "OO", "GG"}), route).result;
  };
  EXPECT_EQ(result({}), Result::wrong_start);
  EXPECT_EQ(result({0, 0, 0}), Result::wrong_start);
  EXPECT_EQ(result({1}), Result::stops_short);
  EXPECT_EQ(result({1, 0}), Result::stops_short);
  EXPECT_EQ(result({1, 0, 0, 0}), Result::goes_too_far);
}

TEST(UmbrellaGame, EndsAsTheRefereeSays) {
  Dice dice(7);
  int wins = 0;
  for (int i = 0; i < 3000; ++i) {
    const Grid grid = dice.grid_within(7, 7);
    const std::string beams = dice.beams();
    Game game(Level::from_rows(grid), Beams(beams));
    while (!game.over()) {
      ASSERT_EQ(game.lemming(), (Square{game.route().back(), game.turn() - 1}));
      const auto fall = static_cast<Fall>(static_cast<int>(dice.between(0, 2)) - 1);
      if (game.can_fall(fall)) {
        game = game.after(fall);
      } else {
        ASSERT_EQ(game.lemming().column, fall == Fall::left ? 0 : grid[0].size() - 1);
        ASSERT_THROW(static_cast<void>(game.after(fall)), Error);
      }
    }
    const std::vector<int> route(game.route().begin(), game.route().end());
    ASSERT_EQ(oracle::Umbrella(grid, beams).first_fault(route),
              game.won() ? -1 : static_cast<int>(game.turn()));
    ASSERT_THROW(static_cast<void>(game.after(Fall::straight)), Error);
    wins += game.won() ? 1 : 0;
  }
  EXPECT_GT(wins, 200);
}

std::string reason(const Grid& grid) {
  const Level level = Level::from_rows(grid);
  return Narrator(level, {}).summarise(explain(level));
}

TEST(UmbrellaNarrator, TellsWhatKeepsHimFromTheGrass) {
  const std::string others = "; every other try dies sooner or misses the grass";
  EXPECT_EQ(reason({"LOO", "OOO", "OOO", "OOO", "OOO", "OSS", "PPG"}),
            "in turn 5 the gun at (1,5) fires up into (1,4), where he stands; or the gun at (2,5) "
            "fires up into (2,4), where he stands; or he lands on the gun at (1,5)" +
                others);
  EXPECT_EQ(reason({"LOOOS", "OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO", "PPPPG"}),
            "in turn 7 the gun at (4,0) fires down into (4,7), the only grass" + others);
  EXPECT_EQ(reason({"OLO", "OSO", "GGG"}),
            "in turn 1 the gun at (1,1) fires up into (1,0), where he stands");
  EXPECT_EQ(
      reason({"LOOOOO", "OOOOOO", "OOOOOO", "OOOOOS", "GGGGGG"}),
      "in turn 4 the gun at (5,3) fires left into (0,3), (1,3), (2,3) and (3,3), where he stands");
  EXPECT_EQ(reason({"LOO", "PPG"}),
            "at one column a turn he cannot get to the grass: in turn 1 he lands in the lava at "
            "(0,1) or (1,1)");
  EXPECT_EQ(reason({"L", "O"}),
            "the level has no grass: in turn 1 he ends on air at (0,1), and only grass wins");
}

TEST(UmbrellaNarrator, BlamesAGunWheneverTheLevelCouldBeWonWithoutGuns) {
  Dice dice(8);
  int earlier = 0;
  for (int i = 0; i < 5000; ++i) {
    Grid grid = dice.grid_within(i % 20 == 0 ? 70 : 7, 9);
    for (char& ground : grid.back()) ground = dice.one_of("GPPPO");
    const std::string letters = dice.beams();
    const oracle::Umbrella truth(grid, letters);
    if (truth.winnable()) continue;
    const Level level = Level::from_rows(grid);
    const Beams beams(letters);
    const Explanation explanation = explain(level, beams);
    const Narrator narrator(level, beams);
    const Death first = narrator.telling_deaths(explanation).at(0);
    Grid unarmed = grid;
    for (std::string& row : unarmed) std::replace(row.begin(), row.end(), 'S', 'O');
    if (!oracle::Umbrella(unarmed).winnable()) continue;

    ASSERT_TRUE(first.gun) << bare(grid) << letters;
    const auto spot = [](Square square) { return oracle::Spot(square.column, square.row); };
    ASSERT_EQ(spot(*first.gun),
              first.cause == Cause::landed_on_gun
                  ? spot(first.square)
                  : truth.shooter(spot(first.square), static_cast<int>(first.turn)));
    const std::string gun =
        '(' + std::to_string(first.gun->column) + ',' + std::to_string(first.gun->row);
    ASSERT_NE(narrator.summarise(explanation).find("the gun at " + gun), std::string::npos);
    earlier += first.turn < explanation.lost_on_turn ? 1 : 0;
  }
  EXPECT_GT(earlier, 10);
}

}  // namespace
}  // namespace evade::umbrella
