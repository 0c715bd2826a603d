#include <fmt/format.h>

#include <iterator>
#include <span>

#include "evade/umbrella/generate.hpp"
#include "evade/umbrella/solve.hpp"
#include "package/package.hpp"
#include "umbrella/generate/test_levels.hpp"
#include "umbrella/mistakes/mistakes.hpp"

namespace evade::package {
namespace {

using namespace umbrella;

TestFile test_file(std::string name, std::string purpose, std::span<const Level> levels) {
  TestFile file{std::move(name), std::move(purpose), "", ""};
  for (const Level& level : levels) {
    file.input += level.text();
    file.answer += std::string(answer_word(winnable(level))) + '\n';
  }
  file.input += "ENDOFINPUT\n";
  return file;
}

Levels ordered(const Order& order, std::size_t count, Random& random) {
  Generator generator(order, random.bits());
  Levels levels;
  while (levels.size() < count) levels.push_back(generator.next().value());
  return levels;
}

void add_edge_files(Random& random, std::vector<TestFile>& files) {
  constexpr Index side = judge_max_side;
  constexpr Index full = judge_max_data_sets;
  files.push_back(test_file("smallest", "One data set of the least size.",
                            Levels{Level::from_rows({"L", "G"})}));
  files.push_back(
      test_file("every-size", "One level of every size.", levels_of_every_size(random)));
  files.push_back(
      test_file("one-column", "Levels of one column.", ordered({.columns = 1}, 40, random)));
  files.push_back(test_file("two-rows", "Levels of two rows.", ordered({.rows = 2}, 40, random)));
  files.push_back(test_file("largest", "The most data sets, each of the largest size.",
                            ordered({.columns = side, .rows = side}, full, random)));
  files.push_back(test_file("one-route",
                            "Levels of the largest size with exactly one winning route.",
                            ordered({.columns = side, .rows = side, .routes = 1}, 30, random)));
  const Levels border = border_levels();
  for (const std::span half :
       {std::span(border).first(border.size() / 2), std::span(border).subspan(border.size() / 2)}) {
    files.push_back(test_file(
        "border",
        "The longest beams, the first and last columns, and the emptiest and fullest boards.",
        half));
  }
}

struct Slip {
  std::string_view mistake;
  std::string_view from, to;  // the text of the model answer that changes
};

constexpr auto slips = std::to_array<Slip>({
    {"no-standing-check", "      if (in_beam(row, column, turn)) continue;\n", ""},
    {"safe-first-turn", "if (in_beam(", "if (turn > 1 && in_beam("},
    {"no-landing-check", "!in_beam(row, column, turn);  // a beam kills over grass too",
     "turn > 0;"},
    {"grass-is-safe", "!in_beam(row, column, turn);  // a beam kills over grass too",
     "grid[row][column] == 'G' || !in_beam(row, column, turn);"},
    {"guns-are-air", "grid[row][column] == 'S' || ", ""},
    {"air-is-grass", " && grid[last][column] == 'G'", ""},
    {"extra-shot", "== 'G') return true;", "== 'G' && !in_beam(last, column, rows)) return true;"},
    {"beams-stop", "  switch (", "  if (turn > 4) return false;\n  switch ("},
    {"beams-early", "(turn - 1) %", "turn %"},
    {"beams-late", "(turn - 1) %", "(turn - 2 + cycle.size()) %"},
    {"counter-clockwise", "(turn - 1) %", "(turn - 1) * (cycle.size() - 1) %"},
    {"wraps-around", "column + step;", "(column + step + columns) % columns;"},
});

}  // namespace

Contents umbrella_contents(std::uint64_t seed) {
  Random random(seed);
  Contents contents{"umbrella",
                    "The Umbrella Problem: 2054",
                    "ACM ICPC South Central USA 2002",
                    judge_seconds,
                    seed,
                    test_file("sample", "The statement's sample.", sample_levels())};
  add_edge_files(random, contents.secret);

  std::array<Levels, 2> mixed{ordered({}, 40, random), ordered({}, 40, random)};
  for (const Slip& slip : slips) {
    const std::string name(slip.mistake);
    const std::string habit(misreadings[find_mistake(misreadings, name)].habit);
    // Each has a file of its own, padded so that the answers vary, and a share of both mixed files.
    Levels levels = ordered({.catches = name}, 10, random);
    for (Level& level : ordered({}, 10, random)) levels.push_back(std::move(level));
    random.shuffle(levels);
    contents.secret.push_back(test_file(name, "Catches a solution that " + habit + '.', levels));
    for (Levels& file : mixed)
      std::ranges::move(ordered({.catches = name}, 5, random), std::back_inserter(file));
    contents.wrong.push_back({name, habit, {{std::string(slip.from), std::string(slip.to)}}});
  }
  for (Levels& file : mixed) {
    random.shuffle(file);
    contents.secret.push_back(test_file(
        "mixed", "Random levels, shuffled with some that catch each known mistake.", file));
  }
  contents.wrong.push_back(
      {std::string(state_carries_over.name),
       std::string(state_carries_over.habit),
       {{"  std::string word;\n", "  std::string word;\n  bool won = false;\n"},
        {"(can_win() ?", "((won = won || can_win()) ?"}}});
  return contents;
}

}  // namespace evade::package
