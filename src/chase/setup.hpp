#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "evade/chase/position.hpp"

namespace evade::chase {

// A position as flags or a link give it. Each field changes one part of the official start for `n`.
struct Setup {
  std::optional<std::uint64_t> n{}, cells{}, liola{}, eastred{};
  std::optional<std::vector<Cell>> traps{}, liola_steps{}, eastred_steps{};
};

// Needs `n` or `cells`. With no `n`, Liola starts on 0 and Eastred halfway round. Throws `Error`,
// which begins with the name of a field that was given: "liola-steps: ...".
Position position_of(const Setup& setup);

}  // namespace evade::chase
