#include "umbrella/solve/sweep.hpp"

#include "umbrella/read/kernel.hpp"

namespace evade::umbrella {

bool Sweeper::wins(const Board& board, const Beams& beams, Kernel kernel) {
  // Each width gets a function of its own, in which a row of a few words stays in registers.
  const auto sweep_with = [&](auto make_rows) {
    return with_kernel(kernel, [&](auto /*scan*/) {
      return sweep(make_rows(), board, beams, [](auto& /*alive*/, Index, Phase) {});
    });
  };
  switch ((board.columns + 63) / 64) {
    case 1: return sweep_with([] { return Rows<FixedRow<1>>{}; });
    case 2: return sweep_with([] { return Rows<FixedRow<2>>{}; });
    case 3: return sweep_with([] { return Rows<FixedRow<3>>{}; });
    case 4: return sweep_with([] { return Rows<FixedRow<4>>{}; });
    default: return sweep_with([&]() -> auto& { return wide_; });
  }
}

}  // namespace evade::umbrella
