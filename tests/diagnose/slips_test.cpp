// Each effect of the umbrella's vocabulary is the name that some plain slip gets.
#include "diagnose/slips.hpp"

#include <gmock/gmock.h>

#include "diagnose/pretend.hpp"
#include "diagnose/theorist.hpp"
#include "support/grids.hpp"
#include "umbrella/mistakes/vocabulary.hpp"

namespace evade::diagnose {
namespace {

using slips::Student;

struct Slip {
  const char* in_code;
  const char* name;
  bool (Student::*solve)() = &Student::wins_by_recursion;
  const char* twin = nullptr;  // a likelier mistake that gives the same answers, and is told first
};

constexpr auto by_rows = &Student::wins_row_by_row;

constexpr auto all_slips = std::to_array<Slip>({
    {"no test standing", "no-standing-check"},
    {"if for while", "short-beams"},
    {"no gun test", "guns-are-air"},
    {"left not tested", "ignores-dangers-falling-left"},
    {"guns read from column 1", "no-record-of-guns-in-column-0"},
    {"scan starts at 1", "never-looks-in-column-0"},
    {"inside() starts at 1", "out-of-sight-in-column-0"},
    {"inside() ends early", "out-of-bounds-in-last-column"},
    {"last turn left out", "skips-turn-in-last-turn"},
    {"beams painted over guns", "beams-erase-guns-breadth-first", by_rows},
    {"beams painted over all", "beams-erase-all-breadth-first", by_rows},
    {"0 means no gun", "imagines-beams-going-left-in-column-0"},
    {"flag not reset", "beams-run-on-going-right"},
    {"turn from 1", "beams-early"},
    {"turn minus 1", "beams-late"},
    {"minus for plus", "counter-clockwise"},
    {"never turned", "guns-never-turn"},
    {"turn doubled", "guns-turn-twice"},
    {"% 3", "cycle-of-3"},
    {"turn from x", "turn-from-column"},
    {"straight keeps the turn", "no-turning-falling-straight"},
    {"counter of calls", "turn-per-square"},
    {"counter of survivors", "turn-per-safe-square"},
    {"global turn", "never-turns-back"},
    {"one table of beams", "stale-beams"},
    {"painted around the recursion", "beams-cleared-late"},
    {"painted for good", "beams-never-cleared"},
    {"seen[x]", "marks-columns"},
    {"seen[x][turn % 4]", "marks-columns-by-aim"},
    {"seen[x][y] = true", "marks-transposed"},
    {"old x marked", "marks-old-column"},
    {"left copied from right", "fires-right-going-left"},
    {"one break missing", "also-fires-down-going-right"},
    {"compass order", "fires-in-order-up-down-right-left"},
    {"scan towards the beam", "fires-backwards"},
    {"whole line", "fires-both-ways"},
    {"every direction", "fires-all-ways"},
    {"no breaks", "fires-rest-of-cycle"},
    {"hot not cleared", "beams-stay-on", by_rows},
    {"old x tested", "tests-old-column-for-beams"},
    {"row minus 1", "tests-row-above-for-beams"},
    {"row plus 1", "tests-row-below-for-beams"},
    {"hit(y, x)", "tests-transposed-for-beams"},
    {"gun stored as y, x", "transposes-guns-for-beams"},
    {"aside first", "steps-before-shot"},
    {"L not sought", "starts-in-column-0"},
    {"start minus 1", "starts-further-left"},
    {"start plus 1", "starts-further-right"},
    {"whole first row", "starts-anywhere"},
    {"< for <=", "no-move-falling-right"},
    {"corners block", "no-corner-cutting"},
    {"steers to grass", "heads-for-grass"},
    {"row[x-1:x+2]", "slice-from-minus-1"},
    {"= for |=", "last-source-counts", by_rows},
    {"step of 2", "two-columns"},
    {"one array", "row-in-place-falling-right", by_rows},
    {"row copied", "keeps-old-columns", by_rows},
    {"row not cleared", "keeps-older-columns", by_rows},
    {"% width", "wraps-around"},
    {"no left bound", "leaves-level-on-the-left"},
    {"negative index", "reads-far-side-on-the-left"},
    {"!= P", "air-is-grass"},
    {"!= O", "lava-wins"},
    {"= for ==", "any-ground-wins"},
    {"&& for &", "grass-anywhere"},
    {"goal loop short", "misses-grass-in-last-column"},
    {"find", "first-grass-only"},
    {"goal overwritten", "last-grass-only"},
    {"shot before goal", "extra-shot"},
    {"break for continue", "stops-trying-at-danger"},
    {"return in the loop", "greedy"},
    {"else if", "skips-next-move-at-safe-move-falling-left"},
    {"break when shot", "drops-row-when-shot-breadth-first", by_rows, "gives-up-when-shot"},
    {"first end decides", "leftmost-end-only"},
    {"first end from the right decides", "rightmost-end-only"},
    {"last result returned", "last-move-counts"},
    {"global loop counter", "shared-loop-counter"},
    {"one column", "always-garret-with-one-column"},
    {"no else", "always-ferret"},
    {"words swapped", "swaps-answers"},
});

TEST(Slips, WithNoneBothSolutionsAreRight) {
  test::Dice dice(1);
  for (int i = 0; i < 300; ++i) {
    const oracle::Grid grid = dice.grid_within(9, 9);
    ASSERT_EQ(Student(grid, "").wins_by_recursion(), pretend::wins(grid));
    ASSERT_EQ(Student(grid, "").wins_row_by_row(), pretend::wins(grid));
  }
}

TEST(Slips, EveryEffectHasOne) {
  for (const umbrella::Effect& effect : umbrella::all_effects()) {
    EXPECT_TRUE(std::any_of(all_slips.begin(), all_slips.end(), [&](const Slip& slip) {
      return &umbrella::Mistake::named(slip.name).effect() == &effect;
    })) << effect.name;
  }
}

TEST(Slips, EachGetsItsName) {
  const Cases revealing = umbrella_theorist({}, 1)->revealing_cases(100);
  for (const Slip& slip : all_slips) {
    const auto ask = [&](const Cases& cases) {
      std::vector<Observation> seen;
      for (const Case& input : cases) {
        Student student(pretend::grids_of(input).at(0), slip.in_code);
        seen.push_back({input, umbrella::answer_word((student.*slip.solve)())});
      }
      return seen;
    };
    // These stand in for the thousands of levels among which a rare slip shows.
    Cases first = revealing;
    for (const auto& level : showing_levels(umbrella::Mistake::named(slip.name), {}, 4, 1))
      first.push_back(level.text());
    const auto description = umbrella_theorist({}, 2)->describe(ask(first), {ask, 2, 85});
    ASSERT_TRUE(description) << slip.in_code;
    const auto is_only = [](const char* name) {
      return testing::ElementsAre(testing::Field(&Mistake::name, name));
    };
    EXPECT_THAT(description->theory, is_only(slip.twin != nullptr ? slip.twin : slip.name))
        << slip.in_code;
    if (slip.twin == nullptr) continue;
    EXPECT_THAT(description->alike, testing::Contains(is_only(slip.name))) << slip.in_code;
  }
}

}  // namespace
}  // namespace evade::diagnose
