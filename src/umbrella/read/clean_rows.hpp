// Checks clean rows of letters and turns them into bits, 64 columns at a time.
#pragma once

#include <bit>

#include "text/clean_text.hpp"
#include "umbrella/squares.hpp"

namespace evade::umbrella {

// The lowest `count` bits, for 1 to 64.
inline Word lowest_bits(std::size_t count) { return ~Word{0} >> (64 - count); }

struct Letters {
  Word lemming, guns, grass, lava;
  Word stray;  // whatever a row of this kind may not hold
};

// The letters in the `columns` of `text`, which lie within its first `Width` bytes.
template <class Scan, RowKind Kind, std::size_t Width>
Letters scan_letters(const char* text, Word columns) {
  const auto find = [&](char letter) {
    return may_hold(Kind, letter) ? Scan::template find<Width>(text, letter) & columns : 0;
  };
  Letters found{find('L'), find('S'), find('G'), find('P'), 0};
  found.stray = columns & ~(find('O') | found.lemming | found.guns | found.grass | found.lava);
  return found;
}

// Takes `count` letters of one row from square `at`, whose column is a multiple of 64. Returns how
// many were taken: it stops before the first 64 that are not all clean.
template <class Scan, RowKind Kind>
Index take_letters(const char* text, Index count, Square at, Board& board) {
  const std::size_t first_word = at.column / 64;
  if constexpr (Kind == RowKind::last) {
    board.ground.reach(board.ground.words_in(2));
  } else {
    board.guns.reach(at.row * board.guns.stride / 64 + first_word + (count + 63) / 64);
  }
  for (Index done = 0; done < count; done += 64) {
    const Letters found =
        scan_letters<Scan, Kind, 64>(text + done, lowest_bits(std::min(count - done, 64U)));
    if (found.stray != 0) return done;
    if (found.lemming != 0) {
      if (!std::has_single_bit(found.lemming) || board.start != Board::nowhere) return done;
      board.start = at.column + done + static_cast<Index>(std::countr_zero(found.lemming));
    }
    const std::size_t i = first_word + done / 64;
    if constexpr (Kind == RowKind::last) {
      store(board.ground, Board::grass_row, i, found.grass);
      store(board.ground, Board::lava_row, i, found.lava);
    } else {
      store(board.guns, at.row, i, found.guns);
    }
  }
  return count;
}

// Consecutive middle rows, each followed by the same line end.
struct CleanRows {
  Index columns;
  LineEnd line_end;

  [[nodiscard]] std::size_t pitch() const { return columns + line_end.length(); }

  // Takes rows from `first` up to `last` into room that `guns` already has, and returns the first
  // that it did not take.
  template <class Scan>
  Index take(const char* text, Index first, Index last, BitGrid& guns) const {
    if (columns <= 32) return take_narrow<Scan>(text, first, last, guns);
    const std::size_t words = (columns + 63) / 64;
    const Word tail = lowest_bits((columns - 1) % 64 + 1);
    for (Index row = first; row < last; ++row, text += pitch()) {
      Word* bits = guns.words.get() + row * words;
      Word stray = 0;
      const auto take_word = [&](std::size_t i, Word inside) {
        const Letters found = scan_letters<Scan, RowKind::middle, 64>(text + 64 * i, inside);
        bits[i] = found.guns;
        stray |= found.stray;
      };
      for (std::size_t i = 0; i + 1 < words; ++i) take_word(i, ~Word{0});
      take_word(words - 1, tail);
      if (stray != 0 || !line_end.at(text + columns)) {
        std::fill_n(bits, words, 0);
        return row;
      }
    }
    return last;
  }

 private:
  // Several rows share a word, which is gathered in a register.
  template <class Scan>
  Index take_narrow(const char* text, Index row, Index last, BitGrid& guns) const {
    const CleanRows rows = *this;
    const Word inside = lowest_bits(columns);
    const Word stride = guns.stride;
    while (row < last) {
      Word& word = guns.words[row * stride / 64];
      Word gathered = 0;
      bool clean = true;
      for (Word shift = row * stride % 64; shift < 64 && row < last; shift += stride) {
        const Letters found = scan_letters<Scan, RowKind::middle, 32>(text, inside);
        clean = found.stray == 0 && rows.line_end.at(text + rows.columns);
        if (!clean) break;
        gathered |= found.guns << shift;
        text += rows.pitch();
        ++row;
      }
      word |= gathered;
      if (!clean) break;
    }
    return row;
  }
};

}  // namespace evade::umbrella
