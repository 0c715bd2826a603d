#pragma once

#include <optional>

#include "evade/input.hpp"
#include "umbrella/read/loose_grid.hpp"
#include "umbrella/read/reader.hpp"
#include "umbrella/read/row_shortcut.hpp"
#include "umbrella/rules.hpp"

namespace evade::umbrella {

// The boards of an input, whatever its layout.
class BoardStream {
 public:
  BoardStream(Input& input, Tuning tuning);

  // The next board, valid until the next call; null after the last. Throws `Error`.
  Board* next();

  // Between data sets, the reader may be moved past clean ones. Null for other layouts.
  Reader* between_data_sets() {
    return layout_ == Layout::data_sets && !ended_ ? &reader_ : nullptr;
  }

 private:
  Input& input_;
  Tuning tuning_;
  Layout layout_;
  Reader reader_;
  RowShortcut shortcut_;
  bool ended_ = false;
};

// `solve_all`, with every choice in the caller's hands.
void solve_stream(Input& input, const Output& output, const Rules& rules, Tuning tuning);

}  // namespace evade::umbrella
