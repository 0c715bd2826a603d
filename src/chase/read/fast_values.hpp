#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/fast_path.hpp"

namespace evade::chase {

// Answers lines that hold nothing but a valid n, for `FastPath`.
struct FastValues {
  static std::size_t first_item(std::string_view text);
  static Progress solve(std::string_view text, std::size_t limit, std::uint64_t most,
                        std::string& answers);
};

}  // namespace evade::chase
