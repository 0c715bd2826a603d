// What a C or C++ compiler warns of. A warning may be wrong, so none is a verdict.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace evade::check {

struct Warning {
  int line = 0;
  std::string text;    // with its flag, as in "... [-Wparentheses]"
  std::string name{};  // the first one that it quotes
  int note_line = 0;   // of the note that follows it, such as where that name is declared

  [[nodiscard]] bool is_of_unset_variable() const;
  [[nodiscard]] bool is_of_missing_return() const;
};

// Those about `file`.
std::vector<Warning> read_warnings(std::string_view messages, const std::string& file);

// Sentences on the first two of those that nearly always mean a bug.
std::vector<std::string> telling_warnings(std::string_view messages, const std::string& file);

}  // namespace evade::check
