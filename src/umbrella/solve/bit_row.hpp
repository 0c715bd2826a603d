#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "umbrella/bit_grid.hpp"

namespace evade::umbrella {

// A set of columns, of any width: a `Row` for `play`. `Words` is a vector, or a short array. An
// array stays in registers so long as it is indexed only by constants, as it is in unrolled loops.
template <class Words>
struct BitRow {
  static constexpr bool is_fixed = requires { std::tuple_size<Words>::value; };

  Words words{};

  void reset(Index columns) {
    if constexpr (!is_fixed) words.resize((columns + 63) / 64);
    std::fill(words.begin(), words.end(), 0);
  }

  // Sets each word from its index and its old value.
  template <class Change>
  void update(Change change) {
    Word* const first = words.data();
    for (std::size_t i = 0, size = words.size(); i < size; ++i) first[i] = change(i, first[i]);
  }

  void flip(std::size_t i, Word bits) {
    if constexpr (is_fixed) {
      update([&](std::size_t at, Word word) { return at == i ? word ^ bits : word; });
    } else {
      words[i] ^= bits;
    }
  }

  void load(const BitGrid& grid, Index row) {
    if (words.size() == 1) {
      words[0] = grid.word(row, 0);
    } else {
      const Word* const stored = grid.words.get() + row * words.size();
      update([&](std::size_t i, Word) { return stored[i]; });
    }
  }

  [[nodiscard]] bool is_empty() const {
    return std::all_of(words.begin(), words.end(), [](Word word) { return word == 0; });
  }

  void add(const BitRow& other) {
    update([&](std::size_t i, Word word) { return word | other.words[i]; });
  }
  void keep(const BitRow& other) {
    update([&](std::size_t i, Word word) { return word & other.words[i]; });
  }
  void remove(const BitRow& other) {
    update([&](std::size_t i, Word word) { return word & ~other.words[i]; });
  }

  void remove_right_of(const BitRow& guns) {
    std::size_t i = 0;
    while (i + 1 < words.size() && guns.words[i] == 0) ++i;
    const Word lit = guns.words[i] ^ -guns.words[i];  // the bits above the lowest set one
    update([&](std::size_t at, Word word) { return at > i ? 0 : at == i ? word & ~lit : word; });
  }

  void remove_left_of(const BitRow& guns) {
    std::size_t i = words.size() - 1;
    while (i > 0 && guns.words[i] == 0) --i;
    const Word unlit = ~Word{0} << (63 - std::countl_zero(guns.words[i] | 1));
    update([&](std::size_t at, Word word) { return at < i ? 0 : at == i ? word & unlit : word; });
  }

  // Each column spreads to its neighbours. `inside` has the columns of the last word.
  void fall(Word inside) {
    const auto spread = [](Word left, Word word, Word right) {
      return left >> 63 | word << 1 | word | word >> 1 | right << 63;
    };
    const std::size_t last = words.size() - 1;
    std::swap(words, before_);
    if constexpr (!is_fixed) words.resize(last + 1);
    const Word* const from = before_.data();
    Word* const to = words.data();
    to[0] = spread(0, from[0], last == 0 ? 0 : from[1]);
    for (std::size_t i = 1; i < last; ++i) to[i] = spread(from[i - 1], from[i], from[i + 1]);
    if (last != 0) to[last] = spread(from[last - 1], from[last], 0);
    to[last] &= inside;
  }

 private:
  Words before_{};  // with two buffers, the loop in `fall` compiles to vector instructions
};

template <std::size_t Size>
using FixedRow = BitRow<std::array<Word, Size>>;
using WideRow = BitRow<std::vector<Word>>;

}  // namespace evade::umbrella
