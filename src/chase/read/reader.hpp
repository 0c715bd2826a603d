#pragma once

#include "evade/chase/formula.hpp"
#include "text/cursor.hpp"

namespace evade {
namespace chase {

// Reads the judge format. At the first departure it throws what it expected there.
struct Reader {
  enum class Fault { count, n, line_end, end_of_text };

  Cursor in;
  std::uint64_t count = 0;  // t
  std::uint64_t taken = 0;
  std::uint64_t n = 0;

  Reader(Source& source, Strictness strictness) : in(source, strictness) {}

  std::uint64_t least_count() const { return in.exact() ? 1 : 0; }
  std::uint64_t most_count() const { return in.exact() ? judge_max_count : max_n; }
  std::uint64_t largest_n() const { return in.exact() ? judge_max_n : max_n; }

  void start() { read(least_count(), most_count(), count, Fault::count); }

  /// Reads the next value into `n`, or returns false after the last.
  bool next() {
    if (taken == count) return false;
    read(1, largest_n(), n, Fault::n);
    ++taken;
    return true;
  }

  /// Checks that nothing follows the last value.
  void finish() {
    in.skip_blank_lines();
    if (in.peek() != Cursor::end_of_text) throw Fault::end_of_text;
  }

 private:
  void read(std::uint64_t least, std::uint64_t most, std::uint64_t& value, Fault fault) {
    in.skip_blank_lines();
    if (!in.number(least, most, value)) throw fault;
    if (in.exact()) {
      if (!in.end_line()) throw Fault::line_end;
    } else if (!in.at_blank() && !in.take('\n') && in.peek() != Cursor::end_of_text &&
               !in.trusting()) {
      throw fault;
    }
  }
};

}  // namespace chase
}  // namespace evade
