#include <algorithm>
#include <climits>

#include "umbrella/mistakes/vocabulary.hpp"

namespace evade::umbrella {
namespace {

constexpr Point nowhere{-1, -1};

char ground_in(const Moment& m, int x) { return m.grid->at({x, m.rows() - 1}); }

bool any_grass(const Moment& m, int first, int last) {
  for (int x = first; x <= last; ++x) {
    if (ground_in(m, x) == 'G') return true;
  }
  return false;
}

// The two squares that he passes between on a diagonal fall.
Point beside(const Moment& m) { return {m.square.x, m.square.y - 1}; }
Point below(const Moment& m) { return {m.square.x - m.move, m.square.y}; }

bool is_gun(const Moment& m, Point square) { return m.grid->at(square) == 'S'; }

// The column or row that the beam would run along to hit him.
int line(const Moment& m) { return (m.beam & aims::vertical) != 0 ? m.square.x : m.square.y; }

// Whether a gun at the top of that column, or the left end of that row, would hit him.
bool from_place_0(const Moment& m) {
  return (m.beam == aims::right && m.square.x > 0) || (m.beam == aims::down && m.square.y > 0);
}

bool any_guns(const Grid& grid, bool in_columns, int first, int last) {
  last = std::min(last, in_columns ? grid.columns() : grid.rows());
  for (int i = first; i <= last; ++i) {
    const Grid::Span guns = in_columns ? grid.guns_in_column(i) : grid.guns_in_row(i);
    if (guns.first <= guns.last) return true;
  }
  return false;
}

bool guns_in_lines(const Moment& m, int first, int last) {
  return any_guns(*m.grid, (m.beam & aims::vertical) != 0, first, last);
}

bool gun_on_that_side(const Moment& m) {
  const bool sideways = (m.beam & aims::sideways) != 0;
  const int place = sideways ? m.square.x : m.square.y;
  return (m.beam & (aims::down | aims::right)) != 0
             ? any_guns(*m.grid, sideways, 0, place - 1)
             : any_guns(*m.grid, sideways, place + 1, INT_MAX);
}

int towards_grass(const Grid& grid, int x) {
  const int distance = grid.distance_to_grass(x);
  if (distance == 0) return 0;
  return grid.at({x - distance, grid.rows() - 1}) == 'G' ? -1 : 1;
}

void transpose(Moment& m) { m.looked_at = {m.looked_at.y, m.looked_at.x}; }

// Parts that many habits share.
#define WHEN "{ <stage>}{ when he falls <move>}{ <turn>}"
#define FALLING "{ when he falls <move>}"
#define DANGERS "{<sought>|guns and beams}"
#define IN_ORDER "{, trying the moves <order>}"
#define SEARCHING "[<search><descent><marking><order>]"
#define RECURSING "[<descent><marking><order>]"
#define FOOTING "[<footing>]"

}  // namespace

// clang-format off
std::span<const Effect> all_effects() {
  using enum Hook;
  static constexpr auto effects = std::to_array<Effect>({
    // Dangers that are missed.
    {"ignores-beams", "that ignores{ <direction>} beams{ from <gun>}{ on squares <square>}" WHEN FOOTING, 1, ignore_beam},
    {"lands-on-guns", "that lets him land on a gun{ <square>}" FALLING "{ <turn>}{ during <direction> fire}", 1, ignore_gun},
    {"ignores-dangers", "that tests neither for guns nor for beams{ on squares <square>}" WHEN "{ during <direction> fire}", 2, ignore_both},
    {"no-record", "that overlooks {<gun>|every gun}", 1, overlook},
    {"never-looks", "that sees neither guns nor beams on squares <square>{ during <direction> fire}", 2, never_look},
    {"out-of-bounds", "whose test of the bounds keeps both him and the beams off squares <square>", 2, ignore_beam, [](Moment& m) { m.verdict = true; }, bar_move},
    {"out-of-sight", "whose test of the bounds keeps him off squares <square>, and hides the guns and beams there", 3, never_look, [](Moment& m) { m.verdict = true; }, bar_move},
    {"cuts-off", "that leaves the squares <square> out of the level altogether", 2, cut_off},
    {"skips-turn", "that tests nothing <turn>, and drops him straight down", 2, ignore_both, [](Moment& m) { m.verdict = m.move != 0; }, bar_move},
    {"beams-erase-guns", "whose{ <direction>} beams wipe out the guns that they cross[<search>]", 2, erase, [](Moment& m) { m.letter = m.letter == 'S' ? 'O' : m.letter; }},
    {"beams-erase-grass", "whose beams wipe out the grass that they cross", 2, erase, [](Moment& m) { m.letter = m.letter == 'G' ? 'O' : m.letter; }},
    {"beams-erase-all", "whose{ <direction>} beams wipe out the guns and grass that they cross[<search>]", 2, erase, [](Moment& m) { m.letter = 'O'; }},

    // Dangers that are not there.
    {"imagines-beams", "that always sees{ <direction>} beams on squares <square>{ <stage>}", 3, imagine_beam, [](Moment& m) { m.verdict = true; }},
    {"empty-lines-fire", "that sees{ <direction>} beams in each row or column that has no gun{ <stage>}", 3, imagine_beam, [](Moment& m) { m.verdict = !guns_in_lines(m, line(m), line(m)); }},
    {"empty-lines-fire-from-0", "that takes a row or column without guns to have one at place 0{ during <direction> fire}", 3, imagine_beam, [](Moment& m) { m.verdict = !guns_in_lines(m, line(m), line(m)) && from_place_0(m); }},
    {"lines-fire-from-0", "that takes every row and column to have a gun at place 0{ during <direction> fire}", 3, imagine_beam, [](Moment& m) { m.verdict = from_place_0(m); }},
    {"beams-run-on", "whose{ <direction>} beams run on through every later row or column, as when a flag is not reset for each", 2, imagine_beam, [](Moment& m) { m.verdict = guns_in_lines(m, 0, line(m) - 1); }},
    {"beams-run-back", "whose{ <direction>} beams run on through every earlier row or column, as when a flag is not reset for each", 3, imagine_beam, [](Moment& m) { m.verdict = guns_in_lines(m, line(m) + 1, INT_MAX); }},
    {"beams-pass-row-ends", "whose sideways beams go on from the end of one row into the next", 3, imagine_beam, [](Moment& m) { m.verdict = (m.beam == aims::right && guns_in_lines(m, 0, line(m) - 1)) || (m.beam == aims::left && guns_in_lines(m, line(m) + 1, INT_MAX)); }},
    {"beams-fill-level", "whose{ <direction>} beams hit everything on that side of the gun, in line with it or not{ <stage>}", 3, imagine_beam, [](Moment& m) { m.verdict = gun_on_that_side(m); }},
    {"beams-fill-lines", "whose{ <direction>} beams hit every square, if the level has a gun at all", 4, imagine_beam, [](Moment& m) { m.verdict = guns_in_lines(m, 0, INT_MAX); }},
    {"gun-at-origin", "that sees a gun at (0,0) in every level, as when it reads one entry past its list of guns", 3, imagine_beam, [](Moment& m) { m.verdict = line(m) == 0 && from_place_0(m); }},
    {"guns-kill-neighbours", "that does not let him be next to a gun{ <stage>}", 3, imagine_beam, [](Moment& m) { const auto [x, y] = m.square; m.verdict = is_gun(m, {x - 1, y}) || is_gun(m, {x + 1, y}) || is_gun(m, {x, y - 1}) || is_gun(m, {x, y + 1}); }},

    // The guns' clock.
    {"next-beams", "that uses the next turn's beams" WHEN, 1, offset, [](Moment& m) { ++m.clock; }},
    {"previous-beams", "that uses the previous turn's beams" WHEN, 1, offset, [](Moment& m) { --m.clock; }},
    {"cycle-backwards", "that runs through the cycle of fire backwards{ <stage>}", 1, pace, [](Moment& m) { m.clock = -m.clock; }},
    {"guns-never-turn", "whose guns never turn{ <stage>}", 1, pace, [](Moment& m) { m.clock = 0; }},
    {"guns-turn-twice", "whose guns turn twice in each turn", 2, pace, [](Moment& m) { m.clock *= 2; }},
    {"guns-turn-each-test", "whose guns turn both before and after each fall", 3, pace, [](Moment& m) { m.clock = 2 * m.clock + (m.stage == Stage::standing ? 0 : 1); }},
    {"guns-turn-slowly", "whose guns turn only every second turn", 3, pace, [](Moment& m) { m.clock /= 2; }},
    {"guns-turn-every-fourth", "whose guns turn only every fourth turn", 3, pace, [](Moment& m) { m.clock /= 4; }},
    {"guns-turn-by-turn-number", "whose guns turn as many times as the turn's number in each turn", 4, pace, [](Moment& m) { m.clock = (m.clock & 1023) * ((m.clock & 1023) + 1) / 2; }},
    {"cycle-of-2", "that starts the cycle of fire again after 2 turns", 2, pace, [](Moment& m) { m.clock %= 2; }},
    {"cycle-of-3", "that starts the cycle of fire again after 3 turns", 2, pace, [](Moment& m) { m.clock %= 3; }},
    {"cycle-of-4", "that starts the cycle of fire again after 4 turns", 2, pace, [](Moment& m) { m.clock %= 4; }},
    {"cycle-of-5", "that starts the cycle of fire again after 5 turns", 3, pace, [](Moment& m) { m.clock %= 5; }},
    {"cycle-of-5-with-pause", "whose guns rest in every fifth turn", 3, aim, [](Moment& m) { m.fired = m.clock % 5 == 4 ? 0 : m.aim_at(m.clock % 5); }},
    {"cycle-skips-first", "whose cycle of fire starts again at its second step", 3, pace, [](Moment& m) { m.clock = m.clock < 4 ? m.clock : (m.clock - 1) % 3 + 1; }},
    {"turn-from-column", "that takes the guns' direction from his column, not his row{ <stage>}", 2, pace, [](Moment& m) { m.clock = m.square.x - m.move; }},
    {"turn-from-bottom", "that counts the turns from the last row up", 3, pace, [](Moment& m) { m.clock = m.rows() - 1 - m.turn; }},
    {"turn-from-rows-left", "that takes the guns' direction from the number of rows that are left", 3, pace, [](Moment& m) { m.clock = m.rows() - m.turn; }},
    {"no-turning", "whose guns do not turn after he falls <move>", 2, no_turning},

    // What one branch of the search leaves behind for the next.
    {"turn-per-square", "that turns the guns once for each square that it tries, not once for each row" SEARCHING, 2, pace, [](Moment& m) { m.clock = m.on_arrival.squares; }},
    {"turn-per-safe-square", "that turns the guns once for each square where he is not shot, not once for each row" SEARCHING, 3, pace, [](Moment& m) { m.clock = m.on_arrival.survivals; }},
    {"turn-per-test", "that turns the guns each time that it tests a square for beams" SEARCHING "[<lava>]", 3, pace, [](Moment& m) { m.clock = m.tally.tests; }},
    {"never-turns-back", "that does not turn the guns back when it goes back to try another move" RECURSING, 2, pace, [](Moment& m) { m.clock = m.tally.squares - 1; }},
    {"never-turns-back-after-fall", "that turns the guns with each fall that it tries, and never turns them back" RECURSING "[<lava>]", 2, pace, [](Moment& m) { m.clock = m.tally.falls; }},
    {"never-turns-back-after-shot", "that turns the guns between the shot and the fall, and never turns them back" RECURSING, 3, pace, [](Moment& m) { m.clock = m.tally.survivals; }},
    {"no-turning-back-when-shot", "that does not turn the guns back when he is shot where he stands" RECURSING, 3, pace, [](Moment& m) { m.clock += m.tally.squares - m.tally.survivals - (m.stage == Stage::standing ? 1 : 0); }},
    {"stale-beams", "that tests his other moves against the beams that a deeper call left behind" RECURSING, 2, pace, [](Moment& m) { m.clock = m.tally.latest_turn - 1; }},
    {"beams-cleared-early", "that tests his other moves after a deeper call has cleared the beams" RECURSING, 2, aim, [](Moment& m) { m.fired = m.tally.squares == m.on_arrival.squares + 1 ? m.fired : 0; }},
    {"beams-never-cleared", "that never clears a beam, not even when it goes back to try another move" RECURSING, 2, paint, [](Moment& m) { m.verdict = false; }},
    {"beams-cleared-late", "that clears a turn's beams only after the deeper calls have returned" RECURSING, 2, paint, [](Moment& m) { m.verdict = m.fate != fates::moves_tested; }},
    {"beams-cleared-late-unless-shot", "that clears a turn's beams only after the deeper calls have returned, and not at all if he is shot" RECURSING, 3, paint, [](Moment& m) { m.verdict = m.fate == fates::out_of_moves; }},
    {"beams-counted-unless-shot", "that leaves a turn's beams on for good when he is shot where he stands" RECURSING, 2, aim, [](Moment& m) { m.fired |= m.tally.shot_during; }},
    {"beams-cleared-unless-shot", "that forgets to clear the beams when he is shot where he stands" RECURSING, 3, paint, [](Moment& m) { m.verdict = m.fate == fates::moves_tested; }},

    // Their aim.
    {"fires", "whose guns fire <aim>{ in place of each <direction> shot| every time}{ <stage>}{ <turn>}", 2, aim, [](Moment& m) { m.fired = static_cast<Aims>(m.parameter); }},
    {"also-fires", "whose guns also fire <aim>{ during <direction> fire}{ <stage>}", 3, aim, [](Moment& m) { m.fired |= static_cast<Aims>(m.parameter); }},
    {"fires-in-order", "whose guns fire in the order <cycle>", 3, aim, [](Moment& m) { m.fired = static_cast<Aims>(m.parameter) >> 4 * (m.clock & 3) & aims::all; }},
    {"turns-without-copy", "whose guns fire diagonally after turn 1, as when dx is changed before dy is worked out from it", 4, aim, [](Moment& m) { m.fired = m.clock == 0 ? m.fired : m.clock % 2 == 1 ? aims::down_right : aims::up_left; }},
    {"fires-backwards", "whose{ <direction>} beams go the opposite way" WHEN, 2, aim, [](Moment& m) { m.fired = aims::opposite(m.fired); }},
    {"fires-both-ways", "whose{ <direction>} beams go both ways from the gun" WHEN, 1, aim, [](Moment& m) { m.fired |= aims::opposite(m.fired); }},
    {"fires-all-ways", "whose guns fire all four ways at once{ <stage>}{ <turn>}", 1, aim, [](Moment& m) { m.fired = aims::all; }},
    {"also-next-beams", "that also tests the next turn's beams" WHEN, 2, aim, [](Moment& m) { m.fired |= m.aim_at(m.clock + 1); }},
    {"fires-rest-of-cycle", "whose guns also fire in each later direction of the cycle, as when a switch has no breaks", 3, aim, [](Moment& m) { m.fired = m.fired == 0 ? 0 : aims::all & ~((m.fired & -m.fired) - 1); }},
    {"beams-stay-on", "whose{ <direction>} beams stay on for good{ on squares <square>}{ <stage>}", 1, linger, [](Moment& m) { m.reach = INT_MAX; }},
    {"beams-linger", "whose{ <direction>} beams stay on for one more turn{ <stage>}", 2, linger, [](Moment& m) { m.reach = 1; }},
    {"one-beam-a-square", "that keeps only one direction of fire for each square, the first of <cycle> to reach it", 4, overwrite},
    {"aim-from-gun-number", "in which each gun is one turn ahead of the gun before it", 3, aim_each_gun, [](Moment& m) { m.fired = m.aim_at(m.clock + m.grid->guns_before(m.gun)); }},
    {"turn-per-gun", "that turns all the guns each time that one of them fires", 3, aim_each_gun, [](Moment& m) { m.fired = m.aim_at((m.clock & 1023) * (m.grid->gun_count() & 1023) + m.grid->guns_before(m.gun)); }},
    {"aim-from-gun-row", "that takes each gun's direction from its row, not from the turn", 3, aim_each_gun, [](Moment& m) { m.fired = m.aim_at(m.gun.y); }},
    {"one-gun-turns", "that never turns <gun>", 3, aim_each_gun, [](Moment& m) { m.fired = m.aim_at(0); }},

    // Dangers that are sought in the wrong place.
    {"tests-old-column", "that looks for " DANGERS " straight below him, not where he lands" FALLING "{ during <direction> fire}" FOOTING, 2, look, [](Moment& m) { m.looked_at.x -= m.move; }},
    {"tests-other-side", "that looks for " DANGERS " on the wrong side of him" FALLING FOOTING, 3, look, [](Moment& m) { m.looked_at.x -= 2 * m.move; }},
    {"tests-row-above", "that looks for " DANGERS " one row too high{ <stage>}" FALLING "{ during <direction> fire}" FOOTING, 2, look, [](Moment& m) { --m.looked_at.y; }},
    {"tests-row-below", "that looks for " DANGERS " one row too low{ <stage>}" FALLING "{ during <direction> fire}" FOOTING, 2, look, [](Moment& m) { ++m.looked_at.y; }},
    {"tests-column-left", "that looks for " DANGERS " one column too far left{ <stage>}" FALLING "{ during <direction> fire}" FOOTING, 2, look, [](Moment& m) { --m.looked_at.x; }},
    {"tests-column-right", "that looks for " DANGERS " one column too far right{ <stage>}" FALLING "{ during <direction> fire}" FOOTING, 2, look, [](Moment& m) { ++m.looked_at.x; }},
    {"tests-up-left", "that looks for " DANGERS " one row too high and one column too far left{ <stage>}" FOOTING, 3, look, [](Moment& m) { --m.looked_at.x; --m.looked_at.y; }},
    {"tests-down-right", "that looks for " DANGERS " one row too low and one column too far right{ <stage>}" FOOTING, 3, look, [](Moment& m) { ++m.looked_at.x; ++m.looked_at.y; }},
    {"tests-transposed", "that swaps his row and column when it looks for " DANGERS "{ <stage>}{ during <direction> fire}" FOOTING, 2, look, transpose},
    {"transposes-guns", "that swaps each gun's row and column when it looks for " DANGERS "{ during <direction> fire}" FOOTING, 2, look, [](Moment& m) { transpose(m); m.looked_for = aims::transposed(m.looked_for); }},
    {"tests-mirrored", "that counts his column from the right when it looks for " DANGERS "{ during <direction> fire}" FOOTING, 3, look, [](Moment& m) { m.looked_at.x = m.columns() - 1 - m.looked_at.x; }},
    {"mirrors-guns", "that counts each gun's column from the right when it looks for " DANGERS FOOTING, 3, look, [](Moment& m) { m.looked_at.x = m.columns() - 1 - m.looked_at.x; m.looked_for = (m.looked_for & aims::sideways) != 0 ? aims::opposite(m.looked_for) : m.looked_for; }},
    {"steps-aside-first", "that also looks for " DANGERS " beside him when he falls {<move>|diagonally}", 2, look_also, [](Moment& m) { m.looked_at = beside(m); }},
    {"steps-before-shot", "that moves him sideways before the shot, and so tests his old row in his new column", 2, step_before_shot},
    {"drops-first", "that also looks for " DANGERS " straight below him when he falls {<move>|diagonally}", 2, look_also, [](Moment& m) { m.looked_at = below(m); }},

    // His moves.
    {"no-move", "that never lets him fall{ <move>}{ onto squares <square>}{ <turn>}", 1, bar_move, [](Moment& m) { m.verdict = true; }},
    {"no-slipping", "that does not let him slip diagonally between two guns", 1, bar_move, [](Moment& m) { m.verdict = is_gun(m, beside(m)) && is_gun(m, below(m)); }},
    {"no-corner-cutting", "that does not let him fall diagonally past a gun", 2, bar_move, [](Moment& m) { m.verdict = is_gun(m, beside(m)) || is_gun(m, below(m)); }},
    {"heads-for-grass", "that only ever steers towards the nearest grass", 2, bar_move, [](Moment& m) { m.verdict = m.move != towards_grass(*m.grid, m.square.x - m.move); }},
    {"never-leaves-grass", "that never steers away from the nearest grass", 3, bar_move, [](Moment& m) { m.verdict = m.grid->distance_to_grass(m.square.x) > m.grid->distance_to_grass(m.square.x - m.move); }},
    {"no-landing-under-guns", "that does not let him land under a gun", 3, bar_move, [](Moment& m) { m.verdict = m.grid->guns_in_column(m.square.x).first < m.square.y; }},
    {"two-columns", "that lets him fall two columns {<move>|to either side}{ <turn>}", 2, long_move, [](Moment& m) { m.reach = 2; }},
    {"any-column", "that lets him fall any number of columns {<move>|to either side}{ <turn>}", 2, long_move, [](Moment& m) { m.reach = INT_MAX; }},
    {"row-in-place", "that overwrites the row that it reads, so that he slides on through safe squares when he falls <move>", 2, slide},
    {"slice-from-minus-1", "that loses his moves from column 0, as when a slice begins at index -1", 3, bar_move, [](Moment& m) { m.verdict = below(m).x == 0 && m.square.x < m.columns() - 1; }},
    {"last-source-counts", "in which what reaches a square from the right overwrites what reached it from above or the left", 3, bar_move, [](Moment& m) { m.verdict = below(m).x != std::min(m.square.x + 1, m.columns() - 1); }},
    {"first-source-counts", "in which what reaches a square from the left overwrites what reached it from above or the right", 3, bar_move, [](Moment& m) { m.verdict = below(m).x != std::max(m.square.x - 1, 0); }},
    {"moves-straight", "that tests the right square when he falls {<move>|diagonally}, but then puts him straight below", 3, miss_landing, [](Moment& m) { m.square.x -= m.move; }},
    {"moves-other-way", "that tests the right square when he falls {<move>|diagonally}, but then puts him on the other side", 3, miss_landing, [](Moment& m) { m.square.x = std::clamp(m.square.x - 2 * m.move, -1, m.columns()); }},
    {"may-wait", "that lets him wait a turn without falling", 2, hover, [](Moment& m) { m.verdict = m.move == 0; }},
    {"may-step-aside", "that lets him spend a turn on a step sideways, without falling", 3, hover, [](Moment& m) { m.verdict = m.move != 0; }},
    {"keeps-old-columns", "that never clears the columns that he reached in earlier rows{ <turn>}[<keeping>]", 2, keep_column, [](Moment& m) { m.reach = 1; }},
    {"keeps-older-columns", "that does not clear a row of its table before it uses it again, two rows further down{ <turn>}[<keeping>]", 2, keep_column, [](Moment& m) { m.reach = 2; }},
    {"wraps", "that lets him leave by {<side>|one side} and come in by the other", 1, side, [](Moment& m) { m.square.x = m.looked_at.x = (m.square.x + m.columns()) % m.columns(); }},
    {"leaves-level", "that lets him walk out of the level by {<side>|either side}", 2, side},
    {"hides-outside", "that lets him leave by {<side>|either side}, and hide from every beam there", 2, side, [](Moment& m) { m.looked_at = nowhere; }},
    {"reads-far-side", "that lets him leave by {<side>|either side}, and then reads the far side of the level, as a negative index does", 3, side, [](Moment& m) { m.looked_at.x = (m.square.x + m.columns()) % m.columns(); }},
    {"reads-far-ground", "that lets him leave by {<side>|either side}, and then reads the far side of the last row, as a negative index does", 3, side, [](Moment& m) { m.looked_at = m.sought == Sought::ground ? Point{(m.square.x + m.columns()) % m.columns(), m.square.y} : nowhere; }},

    // His start.
    {"starts-in-column-0", "that starts him in column 0{ when the L is <square>}" FOOTING, 2, start, [](Moment& m) { m.looked_at.x = 0; }},
    {"starts-in-last-column", "that starts him in the last column{ when the L is <square>}" FOOTING, 2, start, [](Moment& m) { m.looked_at.x = m.columns() - 1; }},
    {"starts-in-middle", "that starts him in the middle column" FOOTING, 2, start, [](Moment& m) { m.looked_at.x = m.columns() / 2; }},
    {"starts-further-left", "that starts him one column too far left" FOOTING, 2, start, [](Moment& m) { --m.looked_at.x; }},
    {"starts-further-right", "that starts him one column too far right" FOOTING, 2, start, [](Moment& m) { ++m.looked_at.x; }},
    {"starts-in-column-minus-1", "that starts him in column -1{ when the L is <square>}" FOOTING, 3, start, [](Moment& m) { m.looked_at.x = -1; }},
    {"starts-mirrored", "that counts his first column from the right" FOOTING, 3, start, [](Moment& m) { m.looked_at.x = m.columns() - 1 - m.looked_at.x; }},
    {"starts-in-row-1", "that starts him in row 1" FOOTING, 3, start, [](Moment& m) { m.looked_at.y = 1; }},
    {"starts-transposed", "that swaps the row and column of his start" FOOTING, 3, start, transpose},
    {"never-starts", "that never finds the L if it is <square>", 2, start, [](Moment& m) { m.looked_at = nowhere; }},
    {"starts-anywhere", "that lets him start anywhere in row 0", 2, start_anywhere},

    // The ground.
    {"air-wins", "that counts air in the last row as a win", 1, ground, [](Moment& m) { m.letter = m.letter == 'O' ? 'G' : m.letter; }},
    {"lava-wins", "that counts lava as a win", 1, ground, [](Moment& m) { m.letter = m.letter == 'P' ? 'G' : m.letter; }},
    {"any-ground-wins", "that counts every square of the last row as a win", 1, ground, [](Moment& m) { m.letter = 'G'; }},
    {"lava-for-grass", "that takes lava for grass, and grass for lava", 2, ground, [](Moment& m) { m.letter = m.letter == 'P' ? 'G' : 'P'; }},
    {"grass-anywhere", "that lets him win on any square of the last row, if it has grass somewhere", 2, ground, [](Moment& m) { m.letter = any_grass(m, 0, m.columns()) ? 'G' : m.letter; }},
    {"grass-nearby", "that lets him win next to grass", 3, ground, [](Moment& m) { m.letter = any_grass(m, m.square.x - 1, m.square.x + 1) ? 'G' : m.letter; }},
    {"misses-grass", "that overlooks grass on squares <square>", 1, ground, [](Moment& m) { m.letter = 'O'; }},
    {"first-grass-only", "that aims only for the leftmost grass", 2, ground, [](Moment& m) { m.letter = any_grass(m, 0, m.square.x - 1) ? 'O' : m.letter; }},
    {"last-grass-only", "that aims only for the rightmost grass", 2, ground, [](Moment& m) { m.letter = any_grass(m, m.square.x + 1, m.columns()) ? 'O' : m.letter; }},
    {"ground-from-left", "that reads the last row one column too far left", 2, ground, [](Moment& m) { m.letter = ground_in(m, m.square.x - 1); }},
    {"ground-from-right", "that reads the last row one column too far right", 2, ground, [](Moment& m) { m.letter = ground_in(m, m.square.x + 1); }},
    {"ground-mirrored", "that reads the last row from right to left", 3, ground, [](Moment& m) { m.letter = ground_in(m, m.columns() - 1 - m.square.x); }},
    {"ground-below-start", "that reads the last row only in the column of the L", 3, ground, [](Moment& m) { m.letter = ground_in(m, m.grid->start()); }},
    {"one-more-shot", "that fires the guns once more after he lands on grass", 1, extra_shot},

    // The search.
    {"stops-trying", "that tries no more moves from a square once he <fate>" IN_ORDER, 2, react, [](Moment& m) { m.reaction = Reaction::skip_other_moves; }},
    {"returns-early", "that tries no more moves from a square once he <fate> by falling <move>" IN_ORDER, 3, react, [](Moment& m) { m.reaction = Reaction::skip_other_moves; }},
    {"skips-next-move", "that skips the next move whenever he <fate>{ by falling <move>}" IN_ORDER, 3, react, [](Moment& m) { m.reaction = Reaction::skip_next_move; }},
    {"drops-row-when-shot", "that drops the rest of a row's squares once he is shot on one of them<search>[<order>]", 2, react, [](Moment& m) { m.reaction = m.fate == fates::shot ? Reaction::skip_rest_of_row : Reaction::none; }},
    {"one-square-a-row", "that goes on from only one square of each row<search>[<order>]", 2, react, [](Moment& m) { m.reaction = m.fate == fates::out_of_moves ? Reaction::skip_rest_of_row : Reaction::none; }},
    {"gives-up", "that gives up the whole search as soon as he <fate>[<search><descent>]" IN_ORDER, 2, react, [](Moment& m) { m.reaction = Reaction::give_up; }},
    {"wins-early", "that counts it as a win when he <fate>", 3, react, [](Moment& m) { m.reaction = Reaction::win; }},
    {"loses-all", "that prints GARRET if, on any route, he <fate>", 2, spoil},
    {"marks-columns", "that marks whole columns as tried, not squares" SEARCHING, 2, share_mark, [](Moment& m) { m.looked_at.y = 0; }},
    {"marks-rows", "that marks whole rows as tried, not squares" SEARCHING, 3, share_mark, [](Moment& m) { m.looked_at.x = 0; }},
    {"marks-columns-by-aim", "that marks a column and a direction of fire as tried, without the row" SEARCHING, 2, share_mark, [](Moment& m) { m.looked_at.y %= std::min(m.rows(), static_cast<int>(m.cycle.size())); }},
    {"marks-as-guns", "that marks each square that it tries with an S, which then fires" RECURSING, 3, mark_as_gun, [](Moment& m) { m.verdict = false; }},
    {"marks-route-as-guns", "that marks each square of his route with an S, which then fires[<order>]", 3, mark_as_gun, [](Moment& m) { m.verdict = true; }},
    {"marks-transposed", "that swaps row and column when it marks a square as tried" SEARCHING, 2, misplace_mark, transpose},
    {"marks-old-column", "that marks the square straight below him as tried, not the one he lands on" SEARCHING, 2, misplace_mark, [](Moment& m) { m.looked_at = below(m); }},

    // The answer.
    {"always-garret", "that always prints GARRET{ for a level <level>}", 0, answer, [](Moment& m) { m.verdict = false; }},
    {"always-ferret", "that always prints FERRET{ for a level <level>}", 0, answer, [](Moment& m) { m.verdict = true; }},
    {"swaps-answers", "that prints FERRET for GARRET, and GARRET for FERRET", 1, answer, [](Moment& m) { m.verdict = !m.verdict; }},
  });
  return effects;
}

std::span<const Nickname> all_nicknames() {
  static constexpr auto nicknames = std::to_array<Nickname>({
    {"no-standing-check", "ignores-beams-when-standing", "that never tests the square he stands on"},
    {"safe-first-turn", "ignores-beams-when-standing-in-turn-1", "that does not test the square he starts on in turn 1"},
    {"no-landing-check", "ignores-beams-when-landing", "that lets him land in a beam"},
    {"grass-is-safe", "ignores-beams-when-landing-in-last-row", "that lets him land on grass that is in a beam"},
    {"guns-are-air", "lands-on-guns", "that lets him land on a gun"},
    {"air-is-grass", "air-wins", "that counts air in the last row as a win"},
    {"extra-shot", "one-more-shot", "that fires the guns once more after he lands on grass"},
    {"beams-stop", "ignores-beams-after-turn-4", "that stops firing after turn 4"},
    {"beams-early", "next-beams", "that fires right in turn 1, not up", true},
    {"beams-late", "previous-beams", "that fires left in turn 1, not up", true},
    {"counter-clockwise", "cycle-backwards", "that turns the guns counter-clockwise", true},
    {"wraps-around", "wraps", "that lets him leave by one side and come in by the other"},

    {"short-beams", "ignores-beams-of-distant-guns", "whose beams are only one square long"},
    {"shared-loop-counter", "gives-up-out-of-moves", "that tries no other square once it has tried every move from one, as when a recursive loop's counter is global"},
    {"greedy", "stops-trying-at-safe-move", "that takes the first safe move, from the left, and never goes back to try another"},
    {"last-move-counts", "stops-trying-at-safe-move-trying-right-first", "that follows only the rightmost safe move, as when each move's result overwrites the one before"},
    {"last-move-off-lava-counts", "stops-trying-at-safe-move-off-lava-trying-right-first", "that follows only the rightmost move clear of guns, beams and lava, as when each move's result overwrites the one before"},
    {"leftmost-end-only", "gives-up-off-grass", "that looks only at the leftmost square that he can reach in the last row"},
    {"rightmost-end-only", "gives-up-off-grass-trying-right-first", "that looks only at the rightmost square that he can reach in the last row"},
  });
  return nicknames;
}
// clang-format on

}  // namespace evade::umbrella
