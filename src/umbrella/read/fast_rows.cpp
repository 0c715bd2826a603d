#include "umbrella/read/fast_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "umbrella/read/kernel.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {
namespace {

struct Letters {
  Word lemming, guns, grass, lava;
  Word stray;  // whatever a row of this kind may not hold
};

// The letters in these `columns` of `text`, which lie within its first `Width` bytes.
template <class Scan, std::size_t Width>
Letters find_letters(const char* text, Word columns, RowKind kind) {
  const auto find = [&](char letter) {
    return may_hold(kind, letter) ? Scan::template find<Width>(text, letter) & columns : 0;
  };
  Letters found{find('L'), find('S'), find('G'), find('P'), 0};
  found.stray = columns & ~(find('O') | found.lemming | found.guns | found.grass | found.lava);
  return found;
}

template <class Scan>
Index scan_wide_rows(const char* text, LineEnd line_end, Index first, Index last, Board& board) {
  const Index columns = board.columns;
  const std::size_t words = (columns + 63) / 64;
  for (Index row = first; row < last; ++row, text += columns + line_end.length()) {
    Word* const guns = board.guns.words.get() + row * words;
    Word stray = 0;
    const auto take_word = [&](std::size_t i, Word inside) {
      const Letters found = find_letters<Scan, 64>(text + 64 * i, inside, RowKind::middle);
      guns[i] = found.guns;
      stray |= found.stray;
    };
    for (std::size_t i = 0; i + 1 < words; ++i) take_word(i, ~Word{0});
    take_word(words - 1, last_word_of(columns));
    if (stray != 0 || !line_end.at(text + columns)) {
      std::fill_n(guns, words, 0);
      return row;
    }
  }
  return last;
}

// Several narrow rows share a word, which is stored only once they have all been gathered.
template <class Scan>
Index scan_narrow_rows(const char* text, LineEnd line_end, Index row, Index last, Board& board) {
  const Index columns = board.columns;
  const Word stride = board.guns.stride;
  for (bool clean = true; clean && row < last;) {
    Word& word = board.guns.words[board.guns.first_word(row)];
    Word gathered = 0;
    for (Word shift = row * stride % 64; shift < 64 && row < last; shift += stride, ++row) {
      const Letters found = find_letters<Scan, 32>(text, last_word_of(columns), RowKind::middle);
      clean = found.stray == 0 && line_end.at(text + columns);
      if (!clean) break;
      gathered |= found.guns << shift;
      text += columns + line_end.length();
    }
    word |= gathered;
  }
  return row;
}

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

Index scan_letters(Kernel kernel, std::string_view text, Index count, Square at, RowKind kind,
                   Board& board) {
  if (kind == RowKind::last) {
    board.ground.reach(board.ground.words_in(2));
  } else {
    board.guns.reach(board.guns.first_word(at.row) + (at.column + count + 63) / 64);
  }
  return with_kernel(kernel, [&]<class Scan>(Scan) {
    std::array<char, 64> padded{};  // for the end of the text, which a vector would overrun
    for (Index done = 0; done < count; done += 64) {
      const char* letters = text.data() + done;
      if (text.size() - done < padded.size()) {
        text.copy(padded.data(), padded.size(), done);
        letters = padded.data();
      }
      const Word inside = count - done < 64 ? last_word_of(count) : ~Word{0};
      const Letters found = find_letters<Scan, 64>(letters, inside, kind);
      if (found.stray != 0) return done;
      if (found.lemming != 0) {
        if (!std::has_single_bit(found.lemming) || board.start != Board::nowhere) return done;
        board.start = at.column + done + static_cast<Index>(std::countr_zero(found.lemming));
      }
      const std::size_t i = (at.column + done) / 64;
      if (kind == RowKind::last) {
        store(board.ground, Board::grass_row, i, found.grass);
        store(board.ground, Board::lava_row, i, found.lava);
      } else {
        store(board.guns, at.row, i, found.guns);
      }
    }
    return count;
  });
}

Index scan_middle_rows(Kernel kernel, const char* text, LineEnd line_end, Index first, Index last,
                       Board& board) {
  return with_kernel(kernel, [&]<class Scan>(Scan) {
    return board.columns <= 32 ? scan_narrow_rows<Scan>(text, line_end, first, last, board)
                               : scan_wide_rows<Scan>(text, line_end, first, last, board);
  });
}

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
