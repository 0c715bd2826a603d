// The effects and conditions that mistakes are made of.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "umbrella/mistakes/mistake.hpp"
#include "umbrella/mistakes/moment.hpp"

namespace evade::umbrella {

// What a condition is about. A mistake has at most one of each, and its name has them in this
// order.
enum class Subject {
  aim,  // these two are parameters: they always hold, and hand the effect a number
  cycle,
  fate,
  sought,
  direction,
  gun,
  side,
  stage,
  move,
  square,
  turn,
  level,
  order,  // this and the rest always hold too, and set the style of the search
  search,
  descent,
  marking,
  lava,
  footing,
  keeping
};

struct Condition {
  Subject subject;
  std::string name;
  std::string words;  // for the subject's slot in a habit
  int oddness;
  bool (*holds)(const Moment&, int number);  // or null, if it always does
  int number;
};

// The places where the model lets a mistake take effect, and what the effect may change there.
enum class Hook {
  start,  // looked_at: where he starts
  start_anywhere,
  pace,    // clock
  offset,  // clock, after `pace`
  no_turning,
  aim,           // fired
  aim_each_gun,  // fired
  linger,        // reach
  paint,         // verdict: whether the turn's beams are rubbed out of the one table, at this fate
  overwrite,     // the table has room for one direction a square; the parameter says which wins
  look,          // looked_at and looked_for
  look_also,     // looked_at
  step_before_shot,
  ignore_beam,
  ignore_gun,
  ignore_both,
  imagine_beam,  // verdict: whether a beam hits him all the same, when no gun fires one
  overlook,      // a gun is neither solid nor armed
  never_look,    // a square is safe, and its gun is overlooked
  cut_off,       // a square cannot be stood on, and its gun is overlooked
  erase,         // letter: what a beam leaves of a square
  bar_move,      // verdict: whether the move is barred
  long_move,     // reach
  slide,
  miss_landing,  // square: where he ends up, once the right square has been tested
  hover,         // a move within his row is allowed
  keep_column,   // reach: how many rows further down he turns up again, for nothing
  side,          // square or looked_at, when he is outside
  ground,        // letter
  extra_shot,
  react,          // reaction
  spoil,          // the level counts as lost, even if another branch wins
  mark_as_gun,    // verdict: whether that mark is taken off when the search leaves the square
  share_mark,     // looked_at: where the square's mark is read and written
  misplace_mark,  // looked_at: where it is written
  answer          // verdict
};

struct Effect {
  std::string_view name;
  // Has a slot, such as `<turn>`, for each subject that the effect takes. `{ in <turn>| always}` is
  // the part before the bar if the slot is filled, and else the part after. What stands in square
  // brackets is never shown. Any other slot must be filled.
  std::string_view habit;
  int oddness;
  Hook hook;
  void (*change)(Moment&) = nullptr;
  Hook second_hook = hook;
};

std::span<const Effect> all_effects();
std::span<const Condition> all_conditions();

// A mistake that has a name of its own.
struct Nickname {
  std::string_view name;
  std::string_view stands_for;
  std::string_view habit;
  bool needs_usual_cycle = false;  // for its habit to be true
};

// The first twelve are the classic mistakes.
std::span<const Nickname> all_nicknames();

// The mistakes worth trying in a variant, the least odd first: each effect under up to two
// conditions, not counting those that always hold.
std::vector<Mistake> vocabulary(const Variant& variant);

// The part of the vocabulary that any set of levels should show, the classic mistakes first.
std::vector<Mistake> likely_mistakes(const Variant& variant);

// Whether `b` would send a student to the same place in the code as `a`. That is so if they act at
// one point of the model, unless `b` has a single condition of quite another kind.
bool restates(const Mistake& a, const Mistake& b);

}  // namespace evade::umbrella
