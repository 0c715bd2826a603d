#pragma once

#include "umbrella/read/loose_grid.hpp"
#include "umbrella/read/reader.hpp"

namespace evade::umbrella {

// The boards of an input, whatever its layout.
class BoardStream {
 public:
  const Layout layout;
  Cursor in;
  Reader reader;  // for the judge format

  BoardStream(Input& input, Tuning tuning)
      : layout(find_layout(input)),
        in(input, Strictness::lenient),
        reader(in, max_side, tuning),
        bare_grids_(in, tuning) {}

  // Reads the next level into `board`. Returns false after the last, or once it has thrown `Error`.
  bool next(Board& board);

 private:
  BareGridReader bare_grids_;
  bool ended_ = false;
};

}  // namespace evade::umbrella
