#pragma once

#include <cstdint>

#include "text/cursor.hpp"
#include "umbrella/board.hpp"
#include "umbrella/read/tuning.hpp"

namespace evade::umbrella {

// Reads the judge format. Throws `Error`, with its place, for anything else.
class Reader {
 public:
  std::uint64_t data_sets = 0;  // those that have been read, by `next` or by the fast path

  Reader(Cursor& in, Index longest_side, Tuning tuning)
      : in_(in), longest_side_(longest_side), tuning_(tuning) {}

  // Reads the next data set into `board`, or returns false after the last.
  bool next(Board& board);

 private:
  bool read_start_word();
  [[noreturn]] void refuse_start(const Token& token);
  void read_sizes(Board& board);
  Index read_size(std::string_view name, Index least);
  void read_rows(Board& board);
  void read_end(const Board& board);
  void end_line();
  void end_input();

  Cursor& in_;
  Index longest_side_;
  Tuning tuning_;
};

}  // namespace evade::umbrella
