#include <gmock/gmock.h>

#include <algorithm>

#include "evade/umbrella/level.hpp"
#include "oracle/puzzle.hpp"
#include "render/assets.hpp"

namespace evade {
namespace {

TEST(Course, IsADozenLevelsThatGetHarderWithALessonForEach) {
  Input input = Input::text(asset("play/levels.in"));
  umbrella::LevelReader reader(input);
  std::vector<std::size_t> changes;
  std::vector<std::string> grades;
  while (const std::optional<umbrella::Level> level = reader.next()) {
    oracle::Grid grid;
    for (umbrella::Index row = 0; row < level->rows(); ++row) grid.push_back(level->row(row));
    const oracle::Puzzle puzzle(grid);
    ASSERT_FALSE(puzzle.routes.empty());
    changes.push_back(puzzle.changes());
    grades.push_back(puzzle.grade());
  }
  ASSERT_EQ(grades.size(), 12U);
  EXPECT_TRUE(std::is_sorted(changes.begin(), changes.end()));
  EXPECT_THAT(std::vector(grades.begin() + 6, grades.end()),
              testing::ElementsAre("easy", "easy", "medium", "medium", "hard", "hard"));
  const std::string_view lessons = asset("play/lessons.txt");
  EXPECT_EQ(std::count(lessons.begin(), lessons.end(), '\n'), 12);
}

}  // namespace
}  // namespace evade
