#include "chase/read/reader.hpp"

#include "evade/chase/solve.hpp"
#include "text/phrase.hpp"

namespace evade::chase {

Reader::Reader(Input& input, Strictness strictness) : in(input, strictness) {
  in.skip_blank_lines();
  if (in.at_end()) in.fail(in.place(), "the input is empty; expected t, the number of values of n");
  count = in.take_number("t, the number of values", in.exact() ? 1 : 0,
                         in.exact() ? judge_max_count : max_n);
  end_value();
}

std::optional<std::uint64_t> Reader::next() {
  const auto promised = [&] { return "the first line says " + counted(count, "value") + " of n"; };
  // Someone who has typed the last value need not press Ctrl-D as well.
  if (taken == count && !in.exact() && in.input().interactive()) return std::nullopt;
  in.skip_blank_lines();
  if (taken == count) {
    if (!in.at_end()) in.unexpected(in.take_token(), "nothing more: " + promised());
    return std::nullopt;
  }
  latest = in.place();
  if (in.at_end())
    in.fail(latest, "the input ends after " + counted(taken, "value") + ", but " + promised());
  const std::uint64_t n = in.take_number("n", 1, in.exact() ? judge_max_n : max_n);
  end_value();
  ++taken;
  return n;
}

// Only the judge insists on a line for each value.
void Reader::end_value() {
  if (!in.take('\n') && in.exact()) in.unexpected(in.take_token(), "the end of the line");
}

std::uint64_t validate(Input& input) {
  Reader reader(input, Strictness::exact);
  while (reader.next()) {
  }
  return reader.count;
}

}  // namespace evade::chase
