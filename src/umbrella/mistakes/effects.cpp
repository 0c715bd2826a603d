#include <algorithm>

#include "umbrella/mistakes/vocabulary.hpp"

namespace evade::umbrella {
namespace {

char ground_in(const Moment& m, int x) { return m.grid->at({x, m.rows() - 1}); }

bool any_grass(const Moment& m, int first, int last) {
  while (first <= last && ground_in(m, first) != 'G') ++first;
  return first <= last;
}

// The move from column `x` towards the nearest grass.
int towards_grass(const Moment& m, int x) {
  for (int distance = 0; distance < m.columns(); ++distance) {
    if (ground_in(m, x - distance) == 'G') return -std::min(distance, 1);
    if (ground_in(m, x + distance) == 'G') return 1;
  }
  return 0;
}

// The square straight below the one that he falls from.
Point below(const Moment& m) { return {m.square.x - m.move, m.square.y}; }

bool passes_gun(const Moment& m) {
  return m.grid->at(below(m)) == 'S' || m.grid->at({m.square.x, m.square.y - 1}) == 'S';
}

// Whether a column to his left has a gun, if the beam is vertical, or else a row above him.
bool gun_in_earlier_line(const Moment& m) {
  if ((m.beam & aims::sideways) != 0) return m.grid->guns_before({0, m.square.y}) > 0;
  int x = 0;
  while (x < m.square.x && m.grid->guns_in_column(x).last < 0) ++x;
  return x < m.square.x;
}

int wrapped_column(const Moment& m) { return (m.square.x + m.columns()) % m.columns(); }
void transpose(Moment& m) { std::swap(m.looked_at.x, m.looked_at.y); }

}  // namespace

// clang-format off
std::span<const Effect> all_effects() {
  using namespace hooks;
  using namespace subjects;
  constexpr Subjects when = stage | move | turn;
  constexpr Subjects recursion = order | marking;
  constexpr Subjects any_search = recursion | search;
  static constexpr auto effects = std::to_array<Effect>({
    // Dangers that are missed, or are not there.
    {"ignores-beams", 1, ignore_beam, direction | gun | square | when | testing, 0,
     "that ignores{ <direction>} beams{ from <gun>}"},
    {"lands-on-guns", 1, ignore_gun, square | move | turn | direction, 0,
     "that lets him land on a gun{ <square>}"},
    {"ignores-dangers", 2, ignore_beam | ignore_gun, square | when, 0,
     "that tests neither for guns nor for beams"},
    {"no-record", 1, overlook, gun, 0, "that overlooks {<gun>|every gun}"},
    {"never-looks", 2, ignore_beam | overlook, square, square, "that sees neither guns nor beams"},
    {"out-of-bounds", 2, ignore_beam | bar_move, square, square,
     "whose test of the bounds keeps both him and the beams off squares <square>"},
    {"out-of-sight", 3, ignore_beam | overlook | bar_move, square, square,
     "whose test of the bounds leaves out the squares <square>, and the guns and beams there"},
    {"skips-turn", 2, ignore_beam | ignore_gun | bar_move, turn, turn,
     "that tests nothing <turn>, and drops him straight down",
     [](Moment& m) { m.applies = m.hook != bar_move || m.move != 0; }},
    {"beams-erase-guns", 2, erase, direction | search, 0,
     "whose{ <direction>} beams wipe out the guns that they cross",
     [](Moment& m) { m.applies = m.letter == 'S'; }},
    {"beams-erase-all", 2, erase, search, 0,
     "whose beams wipe out the guns and grass that they cross"},
    {"imagines-beams", 3, imagine_beam, direction | square, square,
     "that always sees{ <direction>} beams"},
    {"beams-run-on", 2, imagine_beam, direction, 0,
     "whose{ <direction>} beams run on through every later row or column, as when a flag is not "
     "reset for each", [](Moment& m) { m.applies = gun_in_earlier_line(m); }},

    // The guns' clock.
    {"next-beams", 1, offset, when, 0,
     "that uses the next turn's beams", [](Moment& m) { ++m.clock; }},
    {"previous-beams", 1, offset, when, 0,
     "that uses the previous turn's beams", [](Moment& m) { --m.clock; }},
    {"cycle-backwards", 1, pace, stage, 0,
     "that runs through the cycle of fire backwards", [](Moment& m) { m.clock = -m.clock; }},
    {"guns-never-turn", 1, pace, stage, 0, "whose guns never turn", [](Moment& m) { m.clock = 0; }},
    {"guns-turn-twice", 2, pace, 0, 0,
     "whose guns turn twice in each turn", [](Moment& m) { m.clock *= 2; }},
    {"cycle-of-3", 2, pace, 0, 0,
     "that starts the cycle of fire again after 3 turns", [](Moment& m) { m.clock %= 3; }},
    {"turn-from-column", 2, pace, 0, 0, "that takes the turn from his column, not his row",
     [](Moment& m) { m.clock = below(m).x; }},
    {"no-turning", 2, no_turning, move, move, "whose guns do not turn after he falls <move>"},

    // What one branch of the search leaves behind for the next.
    {"turn-per-square", 2, pace, any_search, 0,
     "that turns the guns once for each square that it tries, not once for each row",
     [](Moment& m) { m.clock = m.on_arrival.squares; }},
    {"turn-per-safe-square", 3, pace, any_search, 0,
     "that turns the guns once for each square where he is not shot, not once for each row",
     [](Moment& m) { m.clock = m.on_arrival.survivals; }},
    {"never-turns-back", 2, pace, recursion, 0,
     "that does not turn the guns back when it goes back to try another move",
     [](Moment& m) { m.clock = m.tally.squares - 1; }},
    {"stale-beams", 2, pace, recursion, 0,
     "that tests his other moves against the beams that a deeper call left behind",
     [](Moment& m) { m.clock = m.tally.latest_turn - 1; }},
    {"beams-cleared-late", 2, rub_out, recursion, 0,
     "that clears a turn's beams only after the deeper calls have returned"},
    {"beams-never-cleared", 2, rub_out, recursion, 0,
     "that never clears a beam, not even when it goes back to try another move",
     [](Moment& m) { m.applies = false; }},
    {"marks-columns", 2, share_mark, any_search, 0,
     "that marks whole columns as tried, not squares", [](Moment& m) { m.looked_at.y = 0; }},
    {"marks-columns-by-aim", 2, share_mark, any_search, 0,
     "that takes a square as tried if one that is four rows away in its column was",
     [](Moment& m) { m.looked_at.y %= 4; }},
    {"marks-transposed", 2, misplace_mark, any_search, 0,
     "that swaps row and column when it marks a square as tried", transpose},
    {"marks-old-column", 2, misplace_mark, any_search, 0,
     "that marks the square straight below him as tried, not the one he lands on",
     [](Moment& m) { m.looked_at = below(m); }},

    // The guns' aim.
    {"fires", 2, fire, aim | direction | stage | turn, aim,
     "whose guns fire <aim>{ in place of each <direction> shot| every time}",
     [](Moment& m) { m.fired = m.parameter; }},
    {"also-fires", 3, fire, aim | direction, aim,
     "whose guns also fire <aim>", [](Moment& m) { m.fired |= m.parameter; }},
    {"fires-in-order", 3, fire, cycle, cycle, "whose guns fire in the order <cycle>",
     [](Moment& m) { m.fired = m.parameter >> 4 * (m.clock & 3) & aims::all; }},
    {"fires-backwards", 2, fire, direction | stage, 0, "whose{ <direction>} beams go the other way",
     [](Moment& m) { m.fired = aims::opposite(m.fired); }},
    {"fires-both-ways", 1, fire, direction | stage, 0,
     "whose{ <direction>} beams go both ways from the gun",
     [](Moment& m) { m.fired |= aims::opposite(m.fired); }},
    {"fires-all-ways", 1, fire, stage, 0,
     "whose guns fire all four ways at once", [](Moment& m) { m.fired = aims::all; }},
    {"fires-rest-of-cycle", 3, fire, 0, 0,
     "whose guns also fire in each later direction of the cycle, as when a switch has no breaks",
     [](Moment& m) { m.fired = aims::all & ~((m.fired & -m.fired) - 1); }},
    {"beams-stay-on", 1, stay_on, direction, 0, "whose{ <direction>} beams stay on for good"},

    // Dangers that are sought in the wrong place.
    {"tests-old-column", 2, look, sought | move | testing, 0,
     "that looks for {<sought>|guns and beams} in the column that he leaves, not where he lands",
     [](Moment& m) { m.looked_at.x -= m.move; }},
    {"tests-row-above", 2, look, sought | stage | testing, 0,
     "that looks for {<sought>|guns and beams} one row too high",
     [](Moment& m) { --m.looked_at.y; }},
    {"tests-row-below", 2, look, sought | stage | testing, 0,
     "that looks for {<sought>|guns and beams} one row too low",
     [](Moment& m) { ++m.looked_at.y; }},
    {"tests-transposed", 2, look, sought | direction | stage | testing, 0,
     "that swaps his row and column when it looks for {<sought>|guns and beams}", transpose},
    {"transposes-guns", 2, look, sought | direction | testing, 0,
     "that swaps each gun's row and column when it looks for {<sought>|guns and beams}",
     [](Moment& m) { transpose(m); m.looked_for = aims::transposed(m.looked_for); }},
    {"steps-before-shot", 2, step_before_shot, 0, 0,
     "that moves him sideways before the shot, and so tests his old row in his new column"},

    // His start and his moves.
    {"starts-in-column-0", 2, start, square | testing, 0,
     "that starts him in column 0{ if the L is in one of the squares <square>}",
     [](Moment& m) { m.looked_at.x = 0; }},
    {"starts-further-left", 2, start, testing, 0,
     "that starts him one column too far left", [](Moment& m) { --m.looked_at.x; }},
    {"starts-further-right", 2, start, testing, 0,
     "that starts him one column too far right", [](Moment& m) { ++m.looked_at.x; }},
    {"starts-anywhere", 2, start_anywhere, 0, 0, "that lets him start anywhere in row 0"},
    {"no-move", 1, bar_move, move | square | turn, 0,
     "that never lets him fall{ <move>}{ onto squares <square>}"},
    {"no-corner-cutting", 2, bar_move, 0, 0, "that does not let him fall diagonally past a gun",
     [](Moment& m) { m.applies = passes_gun(m); }},
    {"heads-for-grass", 2, bar_move, 0, 0, "that only ever steers towards the nearest grass",
     [](Moment& m) { m.applies = m.move != towards_grass(m, below(m).x); }},
    {"slice-from-minus-1", 3, bar_move, 0, 0,
     "that loses his moves from column 0, as when a slice begins at index -1",
     [](Moment& m) { m.applies = below(m).x == 0 && m.square.x < m.columns() - 1; }},
    {"last-source-counts", 3, bar_move, 0, 0,
     "in which what reaches a square from the right overwrites what reached it before",
     [](Moment& m) { m.applies = below(m).x != std::min(m.square.x + 1, m.columns() - 1); }},
    {"two-columns", 2, long_move, move, 0,
     "that lets him fall two columns {<move>|to either side}"},
    {"row-in-place", 2, slide, move, move,
     "that overwrites the row that it reads, so that he slides on through safe squares"},
    {"keeps-old-columns", 2, keep_column, keeping, 0,
     "that never clears the columns that he reached in earlier rows",
     [](Moment& m) { m.rows_kept = 1; }},
    {"keeps-older-columns", 2, keep_column, keeping, 0,
     "that does not clear a row of its table before it uses it again, two rows further down",
     [](Moment& m) { m.rows_kept = 2; }},
    {"wraps", 1, leave, side, 0,
     "that lets him leave by {<side>|one side} and come in by the other",
     [](Moment& m) { m.square.x = m.looked_at.x = wrapped_column(m); }},
    {"leaves-level", 2, leave, side, 0,
     "that lets him walk out of the level by {<side>|either side}"},
    {"reads-far-side", 3, leave, side, 0,
     "that lets him leave by {<side>|either side}, and then reads the far side of the level, as a "
     "negative index does", [](Moment& m) { m.looked_at.x = wrapped_column(m); }},

    // The ground.
    {"air-wins", 1, ground, 0, 0, "that counts air in the last row as a win",
     [](Moment& m) { m.letter = m.letter == 'O' ? 'G' : m.letter; }},
    {"lava-wins", 1, ground, 0, 0, "that counts lava as a win",
     [](Moment& m) { m.letter = m.letter == 'P' ? 'G' : m.letter; }},
    {"any-ground-wins", 1, ground, 0, 0,
     "that counts every square of the last row as a win", [](Moment& m) { m.letter = 'G'; }},
    {"grass-anywhere", 2, ground, 0, 0,
     "that lets him win on any square of the last row, if it has grass somewhere",
     [](Moment& m) { m.letter = any_grass(m, 0, m.columns()) ? 'G' : m.letter; }},
    {"misses-grass", 1, ground, square, square,
     "that overlooks grass", [](Moment& m) { m.letter = 'O'; }},
    {"first-grass-only", 2, ground, 0, 0, "that aims only for the leftmost grass",
     [](Moment& m) { m.letter = any_grass(m, 0, m.square.x - 1) ? 'O' : m.letter; }},
    {"last-grass-only", 2, ground, 0, 0, "that aims only for the rightmost grass",
     [](Moment& m) { m.letter = any_grass(m, m.square.x + 1, m.columns()) ? 'O' : m.letter; }},
    {"one-more-shot", 1, extra_shot, 0, 0, "that fires the guns once more after he lands on grass"},

    // A search that stops too soon.
    {"stops-trying", 2, react, fate | order, fate,
     "that tries no more moves from a square once he <fate>{, trying the moves <order>}",
     [](Moment& m) { m.reaction = Reaction::skip_other_moves; }},
    {"skips-next-move", 3, react, fate | move | order, fate,
     "that skips the next move whenever he <fate>{ by falling <move>}{, trying the moves <order>}",
     [](Moment& m) { m.reaction = Reaction::skip_next_move; }},
    {"drops-row-when-shot", 2, react, search | order, search,
     "that drops the rest of a row's squares once he is shot on one of them",
     [](Moment& m) { m.applies = m.fate == fates::shot; m.reaction = Reaction::skip_rest_of_row; }},
    {"gives-up", 2, react, fate | search | order, fate,
     "that gives up the whole search as soon as he <fate>{, trying the moves <order>}",
     [](Moment& m) { m.reaction = Reaction::give_up; }},

    // The answer.
    {"always-garret", 0, answer, level, 0,
     "that always prints GARRET{ for a level <level>}", [](Moment& m) { m.won = false; }},
    {"always-ferret", 0, answer, level, 0,
     "that always prints FERRET{ for a level <level>}", [](Moment& m) { m.won = true; }},
    {"swaps-answers", 1, answer, 0, 0,
     "that prints FERRET for GARRET, and GARRET for FERRET", [](Moment& m) { m.won = !m.won; }},
  });
  return effects;
}
// clang-format on

std::span<const Nickname> all_nicknames() {
  static constexpr auto nicknames = std::to_array<Nickname>({
      {"no-standing-check", "ignores-beams-when-standing",
       "that never tests the square he stands on"},
      {"safe-first-turn", "ignores-beams-when-standing-in-turn-1",
       "that does not test the square he starts on in turn 1"},
      {"no-landing-check", "ignores-beams-when-landing", "that lets him land in a beam"},
      {"grass-is-safe", "ignores-beams-when-landing-in-last-row",
       "that lets him land on grass that is in a beam"},
      {"guns-are-air", "lands-on-guns"},
      {"air-is-grass", "air-wins"},
      {"extra-shot", "one-more-shot"},
      {"beams-stop", "ignores-beams-after-turn-4", "that stops firing after turn 4"},
      {"beams-early", "next-beams", "that fires right in turn 1, not up", true},
      {"beams-late", "previous-beams", "that fires left in turn 1, not up", true},
      {"counter-clockwise", "cycle-backwards", "that turns the guns counter-clockwise", true},
      {"wraps-around", "wraps"},

      {"short-beams", "ignores-beams-of-distant-guns", "whose beams are only one square long"},
      {"shared-loop-counter", "gives-up-out-of-moves",
       "that tries no other square once it has tried every move from one, as when a recursive "
       "loop's counter is global"},
      {"greedy", "stops-trying-at-safe-move",
       "that takes the first safe move, from the left, and never goes back to try another"},
      {"last-move-counts", "stops-trying-at-safe-move-trying-right-first",
       "that follows only the rightmost safe move, as when each result overwrites the one before"},
      {"leftmost-end-only", "gives-up-off-grass",
       "that looks only at the leftmost square that he can reach in the last row"},
      {"rightmost-end-only", "gives-up-off-grass-trying-right-first",
       "that looks only at the rightmost square that he can reach in the last row"},
  });
  return nicknames;
}

}  // namespace evade::umbrella
