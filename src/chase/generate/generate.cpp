#include "evade/chase/generate.hpp"

#include <algorithm>
#include <array>

#include "base/random.hpp"
#include "evade/chase/formula.hpp"

namespace evade::chase {

void generate(std::uint64_t count, std::uint64_t seed,
              const std::function<void(std::uint64_t)>& take) {
  constexpr std::array<std::uint64_t, 6> edges{1, 2, judge_max_n, 3, 4, judge_max_n - 1};
  constexpr std::array<std::uint64_t, 8> scales{30,     100,    1'000,       1'000,
                                                10'000, 10'000, judge_max_n, judge_max_n};
  Random random(seed);
  for (std::uint64_t i = 0; i < count; ++i) {
    take(i < edges.size() ? edges[i]
                          : random.between<std::uint64_t>(5, scales[random.below(scales.size())]));
  }
}

}  // namespace evade::chase
