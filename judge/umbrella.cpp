// The Umbrella Problem: 2054.
#include <cstdio>

#include "text/stdin_source.hpp"
#include "umbrella/read/small_reader.hpp"

int main() {
  using namespace evade::umbrella;
  evade::StdinSource source;
  Reader reader(source, evade::Strictness::trusting);
  Rules rules;
  SmallLevel<Word> level{};
  try {
    while (const Index rows = read_small(reader, rules, level)) {
      Word won = 0;
      level.sweep(rules, rows, won);
      std::puts(answer_word(won != 0));
    }
  } catch (const Reader::Fault& fault) {
    return fault == Reader::Fault::start ? 0 : 1;  // Anything may follow the last data set.
  }
}
