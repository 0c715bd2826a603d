#pragma once

#include <cstdint>
#include <optional>

#include "text/cursor.hpp"

namespace evade::chase {

// Reads the judge format: t, then t values of n. Throws `Error`, with its place, for anything else.
class Reader {
 public:
  Cursor in;
  std::uint64_t count = 0;  // t
  std::uint64_t taken = 0;  // the values that have been read, by `next` or by the fast path
  Place latest;             // where the value that `next` last gave stands

  explicit Reader(Input& input, Strictness strictness = Strictness::lenient);

  // The next n, or nothing after the last.
  std::optional<std::uint64_t> next();

 private:
  void end_value();
};

}  // namespace evade::chase
