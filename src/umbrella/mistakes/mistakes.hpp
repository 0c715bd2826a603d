#pragma once

#include <algorithm>
#include <array>

#include "base/mistake.hpp"
#include "umbrella/rules.hpp"

namespace evade::umbrella {

// A mistake that is a changed rule. Any of these combine.
struct Misreading : Mistake {
  void (*change)(Rules&);
};

inline void begin_cycle_with(Direction first, Rules& rules) {
  std::string& cycle = rules.beams;
  std::rotate(cycle.begin(), std::ranges::find(cycle, static_cast<char>(first)), cycle.end());
}

inline constexpr auto misreadings = std::to_array<Misreading>({
    {{"no-standing-check", "never tests the square he stands on"},
     [](Rules& rules) { rules.safe_standing_turns = ~Index{0}; }},
    {{"safe-first-turn", "does not test the square he starts on in turn 1"},
     [](Rules& rules) {
       rules.safe_standing_turns = std::max<Index>(rules.safe_standing_turns, 1);
     }},
    {{"no-landing-check", "lets him land in a beam"},
     [](Rules& rules) { rules.landing_in_beam_kills = false; }},
    {{"grass-is-safe", "lets him land on grass that is in a beam"},
     [](Rules& rules) { rules.beams_reach_grass = false; }},
    {{"guns-are-air", "lets him land on a gun"},
     [](Rules& rules) { rules.landing_on_gun_kills = false; }},
    {{"air-is-grass", "counts air in the last row as a win"},
     [](Rules& rules) { rules.air_wins = true; }},
    {{"extra-shot", "fires the guns once more after he lands on grass"},
     [](Rules& rules) { rules.extra_shot = true; }},
    {{"beams-stop", "stops firing after turn 4"}, [](Rules& rules) { rules.last_firing_turn = 4; }},
    {{"beams-early", "fires right in turn 1, not up"},
     [](Rules& rules) { begin_cycle_with(Direction::right, rules); }},
    {{"beams-late", "fires left in turn 1, not up"},
     [](Rules& rules) { begin_cycle_with(Direction::left, rules); }},
    {{"counter-clockwise", "turns the guns counter-clockwise"},
     [](Rules& rules) { std::reverse(rules.beams.begin() + 1, rules.beams.end()); }},
    {{"wraps-around", "lets him leave by one side and come in by the other"},
     [](Rules& rules) { rules.wraps = true; }},
});

inline Rules misread(MistakeSet mistakes) {
  Rules rules;
  for (std::size_t i = 0; i < misreadings.size(); ++i) {
    if ((mistakes & only(i)) != 0) misreadings[i].change(rules);
  }
  return rules;
}

}  // namespace evade::umbrella
