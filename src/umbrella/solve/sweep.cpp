#include "umbrella/solve/sweep.hpp"

namespace evade::umbrella {

bool Sweeper::wins(const Board& board, const Rules& rules, Kernel kernel) {
  const auto with_row = [&](auto&& sweep_of) {
    return with_kernel(kernel, [&](auto /*scan*/) {
      return sweep_of().wins(board, rules, lowest_, [](auto&, Index, Stage) {});
    });
  };
  // A sweep that is made on the spot, with a few words a row, stays in registers.
  switch ((board.columns + 63) / 64) {
    case 1: return with_row([] { return Sweep<FixedRow<1>>(); });
    case 2: return with_row([] { return Sweep<FixedRow<2>>(); });
    case 3: return with_row([] { return Sweep<FixedRow<3>>(); });
    case 4: return with_row([] { return Sweep<FixedRow<4>>(); });
    default: return with_row([&]() -> auto& { return wide_; });
  }
}

}  // namespace evade::umbrella
