#include "umbrella/read/scan.hpp"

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

}  // namespace evade::umbrella
