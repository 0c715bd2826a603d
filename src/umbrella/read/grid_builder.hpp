#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/cursor.hpp"
#include "umbrella/board.hpp"

namespace evade::umbrella {

// Builds a board that has no START line to give its size: row 0 gives the columns, and the last row
// is known only when no other follows. It throws `Error` for the first square that is out of place.
class GridBuilder {
 public:
  // The fast path may add middle rows to `board` itself, and count them in `rows`.
  Board board;
  Index rows = 0;

  explicit GridBuilder(std::string file) : file_(std::move(file)) {}

  // `letters` are in either case, and a dot is air. In the file, the first stands at `place`, and
  // each is `pitch` characters after the one before.
  void add_row(std::string_view letters, Place place, std::uint64_t pitch = 1);

  // Whether a row has held grass or lava, so that it must be the last.
  [[nodiscard]] bool has_ground() const { return ground_letter_ != 0; }

  // Says where the latest row stands, after the fast path has added it.
  void set_place(Place place, std::uint64_t pitch = 1);

  Board finish();

 private:
  void put(std::string_view letters, Index column);
  [[noreturn]] void refuse(std::size_t column, const std::string& cause) const;

  std::string file_;
  Place place_;
  std::uint64_t pitch_ = 1;
  bool spaced_ = false;  // whether any row had blanks between its letters
  int ground_letter_ = 0;
  std::size_t ground_column_ = 0;
};

}  // namespace evade::umbrella
