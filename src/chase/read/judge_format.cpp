#include "chase/read/clean_values.hpp"
#include "chase/read/complaints.hpp"
#include "evade/chase/solve.hpp"
#include "text/clean_text.hpp"
#include "text/complain.hpp"

namespace evade::chase {

void solve_all(Input& input, const Output& output, unsigned threads) {
  Reader reader(input, Strictness::lenient);
  CleanRunner clean(input, CleanValues{}, threads, output);
  with_errors(reader, input.name(), [&] {
    for (reader.start(); reader.taken != reader.count;) {
      reader.in.skip_blank_lines();
      reader.taken += clean.take(reader.in, reader.count - reader.taken);
      if (reader.next()) output(std::to_string(formula(reader.n)) + '\n');
    }
    if (!input.interactive()) reader.finish();  // Typing the last value needs no Ctrl-D after it.
  });
}

std::uint64_t validate(Input& input) {
  Reader reader(input, Strictness::exact);
  with_errors(reader, input.name(), [&] { read_all(reader); });
  return reader.count;
}

}  // namespace evade::chase
