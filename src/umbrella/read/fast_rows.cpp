#include "umbrella/read/fast_rows.hpp"

#include <algorithm>

#include "umbrella/read/scan.hpp"

namespace evade::umbrella {
namespace {

// The middle rows of a board, supposing that they all have the same line end.
struct MiddleRows {
  Board& board;
  LineEnd line_end;
  Tuning tuning;

  [[nodiscard]] std::uint64_t bytes_in(Index rows) const {
    return std::uint64_t{rows} * (board.columns + line_end.length());
  }

  // Where the rows end that `bytes` of text could hold, if it begins with row `first`.
  [[nodiscard]] Index end_within(std::uint64_t bytes, Index first) const {
    const std::uint64_t rows = bytes < overread ? 0 : (bytes - overread) / bytes_in(1);
    return static_cast<Index>(std::min<std::uint64_t>(first + rows, board.rows - 1));
  }

  // Both return the first row that they did not take.
  [[nodiscard]] Index take(std::string_view text, Index first, Index last) const {
    return scan_middle_rows(tuning.kernel, text.data(), line_end, first,
                            std::min(last, end_within(text.size(), first)), board);
  }

  [[nodiscard]] Index take_in_parallel(const Input& input, std::uint64_t offset,
                                       Index first) const {
    BitGrid& guns = board.guns;
    const Index last = end_within(input.size() - offset, first);
    guns.reach(guns.words_in(last));
    // Pieces meet only where a word of bits ends, so no two threads write to one word.
    const Word rows_a_word = std::max<Word>(64 / guns.stride, 1);
    const Word length = (input.block_size() / bytes_in(1) / rows_a_word + 1) * rows_a_word;
    const auto start_of = [&](std::uint64_t piece) {
      return static_cast<Index>(std::clamp<Word>((first / length + piece) * length, first, last));
    };
    const auto take_piece = [&, buffer = std::string()](std::uint64_t piece) mutable {
      const Index begin = start_of(piece);
      const Index end = start_of(piece + 1);
      const auto bytes = static_cast<std::size_t>(bytes_in(end - begin) + overread);
      return take(input.read_at(offset + bytes_in(begin - first), bytes, buffer), begin, end);
    };

    Index reached = first;
    std::uint64_t committed = 0;
    const std::uint64_t started =
        in_order(last / length - first / length + 1, tuning.threads, take_piece, [&](Index row) {
          reached = row;
          return row == start_of(++committed);
        });
    // The pieces after a row that is not clean were read at the wrong offsets.
    std::fill(guns.words.get() + guns.words_in(start_of(committed)),
              guns.words.get() + guns.words_in(start_of(started)), 0);
    return reached;
  }
};

}  // namespace

bool take_fast_rows(Cursor& in, Board& board, Index& row, Tuning tuning) {
  if (kind_of(row, board.rows) != RowKind::middle) return false;
  const std::string_view block = in.rest();
  if (block.size() < board.columns + overread) return false;
  const MiddleRows rows{board, LineEnd(block.data() + board.columns), tuning};
  if (rows.line_end.length() == 0) return false;

  const Index end_of_block = rows.end_within(block.size(), row);
  board.guns.reach(board.guns.words_in(end_of_block));
  Index reached = rows.take(block, row, end_of_block);
  if (reached == row) return false;

  const Input& input = in.input();
  const std::uint64_t offset = input.position() - block.size() + rows.bytes_in(reached - row);
  // A bare grid does not say how tall it is, so it must have been large so far.
  const bool large = rows.bytes_in(reached) > input.block_size() / 2;
  if (reached == end_of_block && large &&
      worth_threads(input, offset, rows.bytes_in(board.rows - reached)))
    reached = rows.take_in_parallel(input, offset, reached);
  in.jump(rows.bytes_in(reached - row), {in.place().line + (reached - row), 1});
  row = reached;
  return true;
}

void take_fast_letters(Cursor& in, Board& board, Square& at, Kernel kernel) {
  const std::string_view block = in.rest();
  const auto count =
      static_cast<Index>(std::min<std::size_t>(board.columns - at.column, block.size()) / 64 * 64);
  if (count == 0) return;
  const Index taken = scan_letters(kernel, block, count, at, kind_of(at.row, board.rows), board);
  in.jump(taken, {in.place().line, in.place().column + taken});
  at.column += taken;
}

}  // namespace evade::umbrella
