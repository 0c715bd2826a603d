#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace evade::package {

inline std::string with_all_replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

// For our own sources, in which `from` must stand exactly once.
inline std::string edited(std::string_view source, std::string_view from, std::string_view to) {
  const std::size_t at = source.find(from);
  if (at == std::string::npos || at != source.rfind(from))
    throw std::logic_error("the source has no one place for " + std::string(from));
  return std::string(source).replace(at, from.size(), to);
}

}  // namespace evade::package
