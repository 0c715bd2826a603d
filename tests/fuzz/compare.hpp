// What the fuzzers check of any bytes at all: that the fast path says what the reader alone does,
// errors included, and that whatever `validate` takes can be solved.
#pragma once

#include "evade/umbrella.hpp"
#include "support/text.hpp"

namespace evade::test {

// Varies with the text, so that the fuzzer also explores where the blocks end.
inline std::size_t block_size_for(std::string_view text) { return 80 + text.size() % 97; }

inline bool umbrella_paths_agree(std::string_view text) {
  using namespace umbrella;
  const Answers expected = solve_levels(text, reader_only, {1, Kernel::portable});
  for (const Kernel kernel : usable_kernels()) {
    if (solve_levels(text, Input::default_block_size, {1, kernel}) != expected ||
        solve_levels(text, block_size_for(text), {2, kernel}) != expected)
      return false;
  }
  Input input = Input::text(text);
  return !error_of([&] { validate(input); }).empty() || expected.error.empty();
}

inline bool chase_paths_agree(std::string_view text) {
  const Answers expected = solve_rings(text, reader_only, 1);
  Input input = Input::text(text);
  return solve_rings(text) == expected && solve_rings(text, block_size_for(text), 2) == expected &&
         (!error_of([&] { chase::validate(input); }).empty() || expected.error.empty());
}

}  // namespace evade::test
