// Ways of handing text to the library, and of seeing what comes back.
#pragma once

#include <fstream>
#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "evade/chase/solve.hpp"
#include "evade/error.hpp"
#include "umbrella/solve/solve.hpp"

namespace evade::test {

// The answers that were written, then the error that stopped them, if one did.
struct Answers {
  std::string lines;
  std::string error{};

  bool operator==(const Answers&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const Answers& answers) {
    return out << answers.lines.size() << " bytes: " << answers.lines.substr(0, 200)
               << answers.error;
  }
};

// The message of the `Error` that `action` throws; empty if it throws none.
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

// Blocks this small are too short for the fast path, so the reader sees every byte.
constexpr std::size_t reader_only = 1;

inline std::vector<umbrella::Kernel> usable_kernels() {
  using umbrella::Kernel;
  if (umbrella::best_kernel() == Kernel::portable) return {Kernel::portable};
  return {Kernel::portable, umbrella::best_kernel()};
}

template <class Solve>
Answers answers_to(std::string_view text, std::size_t block_size, Solve solve) {
  Answers answers;
  Input input = Input::text(text, "in", block_size);
  answers.error =
      error_of([&] { solve(input, [&](std::string_view part) { answers.lines += part; }); });
  return answers;
}

inline Answers solve_levels(std::string_view text,
                            std::size_t block_size = Input::default_block_size,
                            umbrella::Tuning tuning = {}, const umbrella::Beams& beams = {}) {
  return answers_to(text, block_size, [&](Input& input, const Output& output) {
    umbrella::solve_all(input, output, beams, tuning);
  });
}

inline Answers solve_rings(std::string_view text,
                           std::size_t block_size = Input::default_block_size,
                           unsigned threads = 0) {
  return answers_to(text, block_size, [&](Input& input, const Output& output) {
    chase::solve_all(input, output, threads);
  });
}

inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size()))
    result.append(text.substr(0, at)).append(to);
  return result.append(text);
}

// A file under tests/.
inline std::string read_test_file(const std::string& name) {
  std::ifstream file(EVADE_TESTS_DIR "/" + name, std::ios::binary);
  file.exceptions(std::ios::failbit);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace evade::test
