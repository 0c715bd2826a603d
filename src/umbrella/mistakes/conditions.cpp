#include <algorithm>
#include <cstdlib>
#include <initializer_list>

#include "umbrella/mistakes/vocabulary.hpp"

namespace evade::umbrella {
namespace {

using Now = const Moment&;

// One condition for each of its numbers, which stand in for `#`.
struct Row {
  Subject subject;
  std::string_view name, words;
  int oddness;
  bool (*holds)(Now, int);
  std::vector<int> numbers{0};
};

bool beam_is(Now m, int set) { return (m.beam & static_cast<Aims>(set)) != 0; }
bool fate_is(Now m, int set) { return (m.fate & static_cast<Fates>(set)) != 0; }
bool falls(Now m, int sign) {
  return m.stage == Stage::landing && std::clamp(m.move, -1, 1) == sign;
}
int distance(Now m) {
  return std::abs(m.gun.x - m.looked_at.x) + std::abs(m.gun.y - m.looked_at.y);
}

// Whether the gun is not at this end of the guns in its beam's line.
bool hidden_in_line(Now m, int Grid::Span::*end) {
  return (m.looked_for & aims::vertical) != 0 ? m.grid->guns_in_column(m.gun.x).*end != m.gun.y
                                              : m.grid->guns_in_row(m.gun.y).*end != m.gun.x;
}

int guns_that_hit(Now m) {
  const int dx = (m.looked_for == aims::left ? 1 : 0) - (m.looked_for == aims::right ? 1 : 0);
  const int dy = dx != 0 ? 0 : m.looked_for == aims::up ? 1 : -1;
  int count = 0;
  for (int i = 1; i <= (dx != 0 ? m.columns() : m.rows()); ++i)
    count += m.grid->at({m.looked_at.x + i * dx, m.looked_at.y + i * dy}) == 'S' ? 1 : 0;
  return count;
}

constexpr Fates off_grass = fates::ends_on_lava | fates::ends_on_air;
constexpr Fates deadly = fates::gun | fates::beam;

// clang-format off
// Places, for his own square and for a gun's.
template <Point Moment::*which>
std::vector<Row> places(Subject subject) {
  return {
    {subject, "in-column-0", "in column 0", 1, [](Now m, int) { return (m.*which).x == 0; }},
    {subject, "in-last-column", "in the last column", 1, [](Now m, int) { return (m.*which).x == m.columns() - 1; }},
    {subject, "in-row-0", "in row 0", 1, [](Now m, int) { return (m.*which).y == 0; }},
    {subject, "in-last-row", "in the last row", 1, [](Now m, int) { return (m.*which).y == m.rows() - 1; }},
    {subject, "in-last-row-but-one", "in the row above the last", 1, [](Now m, int) { return (m.*which).y == m.rows() - 2; }},
    {subject, "in-column-1", "in column 1", 2, [](Now m, int) { return (m.*which).x == 1; }},
    {subject, "in-last-column-but-one", "in the last column but one", 2, [](Now m, int) { return (m.*which).x == m.columns() - 2; }},
    {subject, "in-row-1", "in row 1", 2, [](Now m, int) { return (m.*which).y == 1; }},
    {subject, "in-side-columns", "in the first or last column", 2, [](Now m, int) { return (m.*which).x == 0 || (m.*which).x == m.columns() - 1; }},
    {subject, "in-row-0-or-column-0", "in row 0 or column 0", 2, [](Now m, int) { return (m.*which).x == 0 || (m.*which).y == 0; }},
    {subject, "in-last-row-or-last-column", "in the last row or the last column", 2, [](Now m, int) { return (m.*which).x == m.columns() - 1 || (m.*which).y == m.rows() - 1; }},
    {subject, "in-all-but-last-column", "outside the last column", 3, [](Now m, int) { return (m.*which).x < m.columns() - 1; }},
    {subject, "in-columns-past-height", "whose column is at least the number of rows", 2, [](Now m, int) { return (m.*which).x >= m.rows(); }},
    {subject, "in-rows-past-width", "whose row is at least the number of columns", 2, [](Now m, int) { return (m.*which).y >= m.columns(); }},
    {subject, "in-transposed-bounds", "that would lie outside the level if its width and height were swapped", 3, [](Now m, int) { return (m.*which).x >= m.rows() || (m.*which).y >= m.columns(); }},
    {subject, "in-all-but-last-two-rows", "above the last two rows", 3, [](Now m, int) { return (m.*which).y < m.rows() - 2; }},
    {subject, "in-columns-from-last-row", "whose column is at least the number of the last row", 3, [](Now m, int) { return (m.*which).x >= m.rows() - 1; }},
    {subject, "in-rows-from-last-column", "whose row is at least the number of the last column", 3, [](Now m, int) { return (m.*which).y >= m.columns() - 1; }},
    {subject, "in-columns-past-#", "to the right of column #", 3, [](Now m, int n) { return (m.*which).x > n; }, {0, 3, 6, 7, 8, 9, 15, 31, 63}},
    {subject, "in-rows-past-#", "below row #", 3, [](Now m, int n) { return (m.*which).y > n; }, {0, 6, 7, 8, 9}},
  };
}

std::vector<Row> other_rows() {
  using enum Subject;
  return {
    {aim, "up", "up", 0, nullptr, {aims::up}},
    {aim, "right", "right", 0, nullptr, {aims::right}},
    {aim, "down", "down", 0, nullptr, {aims::down}},
    {aim, "left", "left", 0, nullptr, {aims::left}},
    {aim, "up-right", "diagonally up and right", 2, nullptr, {aims::up_right}},
    {aim, "down-right", "diagonally down and right", 2, nullptr, {aims::down_right}},
    {aim, "down-left", "diagonally down and left", 2, nullptr, {aims::down_left}},
    {aim, "up-left", "diagonally up and left", 2, nullptr, {aims::up_left}},

    {fate, "at-danger", "meets a gun or a beam", 0, fate_is, {deadly}},
    {fate, "at-beam", "meets a beam", 0, fate_is, {fates::beam}},
    {fate, "at-gun", "meets a gun", 0, fate_is, {fates::gun}},
    {fate, "at-side", "would leave the level", 1, fate_is, {fates::outside}},
    {fate, "at-danger-or-side", "meets a gun, a beam or a side", 1, fate_is, {deadly | fates::outside}},
    {fate, "at-danger-or-lava", "meets a gun, a beam or lava", 1, fate_is, {deadly | fates::over_lava}},
    {fate, "at-gun-or-lava", "meets a gun or lava", 1, fate_is, {fates::gun | fates::over_lava}},
    {fate, "at-lava", "meets lava", 1, fate_is, {fates::over_lava}},
    {fate, "at-marked-square", "meets a square that was tried before", 1, fate_is, {fates::tried_before}},
    {fate, "at-safe-move", "finds a move clear of guns and beams", 0, fate_is, {fates::clear | fates::over_lava | fates::tried_before}},
    {fate, "at-safe-move-off-lava", "finds a move clear of guns, beams and lava", 1, fate_is, {fates::clear | fates::tried_before}},
    {fate, "at-new-safe-move", "finds a safe move to a new square", 1, fate_is, {fates::clear | fates::over_lava}},
    {fate, "at-move-off-guns", "finds a move that is not onto a gun", 1, fate_is, {fates::clear | fates::over_lava | fates::tried_before | fates::beam}},
    {fate, "at-move-inside", "finds a move that stays in the level", 1, fate_is, {fates::clear | fates::over_lava | fates::tried_before | deadly}},
    {fate, "when-shot", "is shot where he stands", 0, fate_is, {fates::shot}},
    {fate, "off-grass", "ends a route on lava or air", 0, fate_is, {off_grass}},
    {fate, "on-lava", "ends a route on lava", 0, fate_is, {fates::ends_on_lava}},
    {fate, "on-air", "ends a route on air", 1, fate_is, {fates::ends_on_air}},
    {fate, "when-shot-or-off-grass", "is shot where he stands, or ends a route on lava or air", 1, fate_is, {fates::shot | off_grass}},
    {fate, "at-death", "meets a gun, a beam or lava, standing or landing", 1, fate_is, {deadly | fates::shot | fates::ends_on_lava}},
    {fate, "at-any-loss", "loses in any way", 1, fate_is, {deadly | fates::shot | off_grass}},
    {fate, "out-of-moves", "has tried every move from one square", 1, fate_is, {fates::out_of_moves}},

    {sought, "for-beams", "beams", 0, [](Now m, int) { return m.sought == Sought::beams; }},
    {sought, "for-guns", "guns", 0, [](Now m, int) { return m.sought == Sought::guns; }},

    {direction, "going-up", "upward", 1, beam_is, {aims::up}},
    {direction, "going-right", "rightward", 1, beam_is, {aims::right}},
    {direction, "going-down", "downward", 1, beam_is, {aims::down}},
    {direction, "going-left", "leftward", 1, beam_is, {aims::left}},
    {direction, "going-vertically", "vertical", 1, beam_is, {aims::vertical}},
    {direction, "going-sideways", "sideways", 1, beam_is, {aims::sideways}},
    {direction, "going-up-or-left", "upward and leftward", 3, beam_is, {aims::up | aims::left}},
    {direction, "going-down-or-right", "downward and rightward", 3, beam_is, {aims::down | aims::right}},
    {direction, "not-going-up", "downward and sideways", 3, beam_is, {aims::all - aims::up}},
    {direction, "not-going-left", "vertical and rightward", 3, beam_is, {aims::all - aims::left}},

    {gun, "of-first-gun", "the first gun in reading order", 1, [](Now m, int) { return m.grid->guns_before(m.gun) == 0; }},
    {gun, "of-last-gun", "the last gun in reading order", 1, [](Now m, int) { return m.grid->guns_before(m.gun) + 1 == m.grid->gun_count(); }},
    {gun, "of-guns-after-first", "every gun but the first in reading order", 1, [](Now m, int) { return m.grid->guns_before(m.gun) > 0; }},
    {gun, "of-guns-before-last", "every gun but the last in reading order", 1, [](Now m, int) { return m.grid->guns_before(m.gun) + 1 < m.grid->gun_count(); }},
    {gun, "of-guns-after-first-#", "every gun after the first # in reading order", 3, [](Now m, int n) { return m.grid->guns_before(m.gun) >= n; }, {2, 3, 4, 5, 8, 9, 10, 12, 15, 16, 20, 25, 30, 32}},
    {gun, "of-guns-first-in-row", "the first gun of each row", 3, [](Now m, int) { return m.grid->guns_in_row(m.gun.y).first == m.gun.x; }},
    {gun, "of-guns-first-in-column", "the highest gun of each column", 3, [](Now m, int) { return m.grid->guns_in_column(m.gun.x).first == m.gun.y; }},
    {gun, "of-guns-not-first-in-row", "every gun but the first of its row", 2, [](Now m, int) { return m.grid->guns_in_row(m.gun.y).first != m.gun.x; }},
    {gun, "of-guns-not-last-in-row", "every gun but the last of its row", 2, [](Now m, int) { return m.grid->guns_in_row(m.gun.y).last != m.gun.x; }},
    {gun, "of-guns-not-first-in-column", "every gun but the highest of its column", 2, [](Now m, int) { return m.grid->guns_in_column(m.gun.x).first != m.gun.y; }},
    {gun, "of-guns-not-last-in-column", "every gun but the lowest of its column", 2, [](Now m, int) { return m.grid->guns_in_column(m.gun.x).last != m.gun.y; }},
    {gun, "of-guns-not-first-in-line", "every gun but the first of the row or column that it fires along", 3, [](Now m, int) { return hidden_in_line(m, &Grid::Span::first); }},
    {gun, "of-guns-not-last-in-line", "every gun but the last of the row or column that it fires along", 3, [](Now m, int) { return hidden_in_line(m, &Grid::Span::last); }},
    {gun, "of-adjacent-guns", "guns that are next to him", 1, [](Now m, int) { return distance(m) == 1; }},
    {gun, "of-distant-guns", "guns that are not next to him", 1, [](Now m, int) { return distance(m) > 1; }},
    {gun, "of-guns-beyond-#", "guns more than # squares away", 3, [](Now m, int n) { return distance(m) > n; }, {2, 3, 4, 5, 6, 7, 8, 9}},
    {gun, "of-guns-at-odd-distance", "guns an odd number of squares away", 3, [](Now m, int) { return distance(m) % 2 == 1; }},
    {gun, "of-guns-at-even-distance", "guns an even number of squares away", 3, [](Now m, int) { return distance(m) % 2 == 0; }},
    {gun, "of-guns-in-pairs", "an even number of guns in one line, as if they cancelled out", 3, [](Now m, int) { return guns_that_hit(m) % 2 == 0; }},
    {gun, "of-guns-beyond-height", "guns at least as far away as the level is high", 3, [](Now m, int) { return distance(m) >= m.rows(); }},
    {gun, "of-guns-beyond-width", "guns at least as far away as the level is wide", 3, [](Now m, int) { return distance(m) >= m.columns(); }},

    {side, "on-the-left", "the left side", 1, [](Now m, int) { return m.square.x < 0; }},
    {side, "on-the-right", "the right side", 1, [](Now m, int) { return m.square.x > 0; }},

    {stage, "when-standing", "while he stands", 1, [](Now m, int) { return m.stage == Stage::standing; }},
    {stage, "when-landing", "when he lands", 1, [](Now m, int) { return m.stage == Stage::landing; }},

    {move, "falling-left", "to the left", 1, falls, {-1}},
    {move, "falling-straight", "straight down", 1, falls, {0}},
    {move, "falling-right", "to the right", 1, falls, {1}},
    {move, "falling-diagonally", "diagonally", 1, [](Now m, int) { return m.move != 0; }},

    {turn, "in-turn-1", "in turn 1", 1, [](Now m, int) { return m.turn == 1; }},
    {turn, "after-turn-#", "after turn #", 1, [](Now m, int n) { return m.turn > n; }, {1, 4}},
    {turn, "in-last-turn", "in the last turn", 1, [](Now m, int) { return m.turn == m.rows() - 1; }},
    {turn, "before-last-turn", "before the last turn", 3, [](Now m, int) { return m.turn < m.rows() - 1; }},
    {turn, "in-turn-#", "in turn #", 3, [](Now m, int n) { return m.turn == n; }, {2, 3, 4, 5, 6, 7, 8}},
    {turn, "after-turn-#", "after turn #", 3, [](Now m, int n) { return m.turn > n; }, {2, 3, 5, 6, 7, 8, 9}},

    {level, "with-one-column", "of one column", 1, [](Now m, int) { return m.columns() == 1; }},
    {level, "with-two-rows", "of two rows", 1, [](Now m, int) { return m.rows() == 2; }},
    {level, "without-guns", "without guns", 1, [](Now m, int) { return m.grid->gun_count() == 0; }},
    {level, "when-wide", "with more columns than rows", 2, [](Now m, int) { return m.columns() > m.rows(); }},
    {level, "when-tall", "with more rows than columns", 2, [](Now m, int) { return m.rows() > m.columns(); }},
    {level, "with-over-#-columns", "of more than # columns", 2, [](Now m, int n) { return m.columns() > n; }, {7, 8, 9}},
    {level, "with-over-#-rows", "of more than # rows", 2, [](Now m, int n) { return m.rows() > n; }, {7, 8, 9}},

    // The digits are the moves in order: 1 for left, 2 for straight down and 3 for right. Under a
    // minus sign, that order only breaks ties.
    {order, "trying-right-first", "in the order right, straight, left", 1, nullptr, {321}},
    {order, "trying-straight-first", "in the order straight, left, right", 1, nullptr, {213}},
    {order, "trying-straight-then-right", "in the order straight, right, left", 2, nullptr, {231}},
    {order, "trying-left-then-right", "in the order left, right, straight", 2, nullptr, {132}},
    {order, "trying-right-then-left", "in the order right, left, straight", 3, nullptr, {312}},
    {order, "trying-nearest-grass", "that end nearest to grass first", 3, nullptr, {-123}},
    {order, "trying-nearest-grass-then-straight", "that end nearest to grass first, and straight down in a tie", 3, nullptr, {-213}},

    // These are left out of the sentence: they are no mistakes, and answers seldom settle them.
    {search, "breadth-first", "", 1, nullptr, {styles::breadth_first}},
    {search, "breadth-first-till-grass", "", 1, nullptr, {styles::breadth_first | styles::stops_on_sight}},
    {descent, "moves-first", "", 1, nullptr, {styles::tests_moves_first}},

    {marking, "without-marks", "", 1, nullptr, {styles::marks_nothing}},
    {marking, "marking-last-row", "", 1, nullptr, {styles::marks_last_row}},
    {marking, "marking-landings", "", 1, nullptr, {styles::marks_last_row | styles::spares_start}},
    {marking, "not-marking-start", "", 1, nullptr, {styles::spares_start}},
    {marking, "marking-survivors", "", 1, nullptr, {styles::marks_survivors}},
    {marking, "marking-afterwards", "", 1, nullptr, {styles::marks_on_leaving}},

    {lava, "avoiding-lava", "", 0, nullptr, {styles::keeps_off_lava}},
    {footing, "in-one-test", "", 1, nullptr, {styles::one_test}},
    {keeping, "unless-shot", "", 0, nullptr, {styles::keeps_survivors}},
    {keeping, "if-safe", "", 0, nullptr, {styles::tests_what_it_keeps}},
    {keeping, "if-safe-unless-shot", "", 0, nullptr, {styles::keeps_survivors | styles::tests_what_it_keeps}},
  };
}
// clang-format on

std::string numbered(std::string_view pattern, int number) {
  std::string text(pattern);
  if (const std::size_t at = text.find('#'); at != std::string::npos)
    text.replace(at, 1, std::to_string(number));
  return text;
}

void add(std::vector<Condition>& conditions, const std::vector<Row>& rows,
         const std::string& name_before = "", const std::string& words_before = "") {
  for (const Row& row : rows) {
    for (const int number : row.numbers) {
      conditions.push_back({row.subject, name_before + numbered(row.name, number),
                            words_before + numbered(row.words, number), row.oddness, row.holds,
                            number});
    }
  }
}

// Each order of the four directions, with four bits for each in its number.
void add_cycles(std::vector<Condition>& conditions) {
  std::array<std::string, 4> words{"down", "left", "right", "up"};
  do {
    Condition order{Subject::cycle, "", "", 0, nullptr, 0};
    for (std::size_t i = 0; i < words.size(); ++i) {
      order.name += (i == 0 ? "" : "-") + words[i];
      order.words += (i == 0 ? "" : ", ") + words[i];
      order.number |=
          static_cast<int>(aims::of(static_cast<char>(words[i][0] - 'a' + 'A')) << 4 * i);
    }
    conditions.push_back(order);
  } while (std::next_permutation(words.begin(), words.end()));
}

}  // namespace

std::span<const Condition> all_conditions() {
  static const std::vector<Condition> all = [] {
    std::vector<Condition> conditions;
    add(conditions, places<&Moment::square>(Subject::square));
    add(conditions, places<&Moment::gun>(Subject::gun), "of-guns-", "guns ");
    add(conditions, other_rows());
    add_cycles(conditions);
    std::stable_sort(conditions.begin(), conditions.end(),
                     [](const Condition& a, const Condition& b) { return a.subject < b.subject; });
    return conditions;
  }();
  return all;
}

}  // namespace evade::umbrella
