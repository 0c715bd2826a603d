#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "evade/umbrella/types.hpp"

namespace evade::umbrella {

using Word = std::uint64_t;

// The bits that a row of this many columns uses in its last word.
inline Word last_word_of(Word columns) { return ~Word{0} >> (64 - columns) % 64; }

// A bit for each square, with column 0 lowest. A row of over 32 columns takes whole words. A
// narrower one is rounded up to a power of two, and shares its word with the rows around it:
//
//   3 columns, so 4 bits a row     word 0:  ... | -210 | -210 | -210 |
//                                                 row 2  row 1  row 0
//
// Memory is taken only as rows arrive, so a START line that promises a huge level costs nothing.
struct BitGrid {
  struct Free {
    void operator()(Word* memory) const { std::free(memory); }
  };

  std::unique_ptr<Word[], Free> words;
  std::size_t capacity = 0;  // the words that have memory
  std::size_t size = 0;      // the words of the whole grid
  Word stride = 1;           // the bits from one row to the next
  Word mask = 1;             // the bits of a word that belong to one row

  // Gives it a new size, and clears it.
  void reset(Index columns, Index rows) {
    std::fill_n(words.get(), std::min(capacity, size), 0);
    stride = columns > 32 ? (columns + 63) / 64 * 64 : 1;
    while (stride < columns) stride *= 2;
    mask = last_word_of(stride);
    size = words_in(rows);
  }

  [[nodiscard]] std::size_t words_in(Index rows) const {
    return static_cast<std::size_t>((rows * stride + 63) / 64);
  }

  [[nodiscard]] std::size_t first_word(Index row) const {
    return static_cast<std::size_t>(row * stride / 64);
  }

  // Gives memory to the first `count` words.
  void reach(std::size_t count) {
    if (count > capacity) grow(count);
  }

  // Sets bits in word `i` of a row, which holds the columns from 64 * i on.
  void add(Index row, std::size_t i, Word bits) {
    reach(first_word(row) + i + 1);
    words[first_word(row) + i] |= bits << row * stride % 64;
  }

  // Word `i` of a row that has memory.
  [[nodiscard]] Word word(Index row, std::size_t i) const {
    return words[first_word(row) + i] >> row * stride % 64 & mask;
  }

 private:
  void grow(std::size_t count);
};

}  // namespace evade::umbrella
