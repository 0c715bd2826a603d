#pragma once

#include "evade/input.hpp"
#include "text/cursor.hpp"
#include "umbrella/board.hpp"
#include "umbrella/read/kernel.hpp"

namespace evade::umbrella {

struct CleanRows;

// How fast to read: none of it changes an answer or an error.
struct Tuning {
  unsigned threads = 0;
  Kernel kernel = best_kernel();
};

// Reads the clean parts of one large level on a reader's behalf.
class RowShortcut {
 public:
  RowShortcut(Input& input, Cursor& in, Board& board, Square& at, Tuning tuning)
      : input_(input), in_(in), board_(board), at_(at), tuning_(tuning) {}

  // Takes what it can at the cursor, and returns whether that was anything.
  bool operator()() {
    return board_.columns >= 64 || board_.rows >= 16 ? take_rows() || take_words() : false;
  }

  // Takes whole middle rows only.
  bool take_rows();

 private:
  bool take_words();
  Index take_rows_in_parallel(const CleanRows& rows, std::uint64_t offset, Index first);
  void make_room(Index rows);

  Input& input_;
  Cursor& in_;
  Board& board_;
  Square& at_;
  Tuning tuning_;
  const Word* advised_ = nullptr;
};

}  // namespace evade::umbrella
