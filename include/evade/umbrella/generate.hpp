#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "evade/umbrella/level.hpp"
#include "evade/umbrella/variant.hpp"

namespace evade::umbrella {

/// How hard a puzzle is for a person: how much he must steer, and how many safe squares mislead.
enum class Difficulty { easy, medium, hard };

/// The grade with this name, in either case. Throws `Error`, listing the names, if there is none.
[[nodiscard]] Difficulty difficulty_named(std::string_view name);

/// What levels are wanted. Whatever is left open varies, within the limits of the variant's judge.
struct Order {
  std::optional<Index> columns{};
  std::optional<Index> rows{};
  std::optional<bool> winnable{};
  std::optional<std::uint64_t> routes{};  ///< exactly this many winning routes
  std::string catches{};                  ///< the name of a misread rule that gets it wrong
  Variant variant{};
  std::optional<Difficulty> difficulty{};  ///< a puzzle of this grade, which also sets the size
};

/// Makes levels to order. One seed gives the same levels on every platform.
class Generator {
 public:
  /// Throws `Error` for a size or variant outside the limits, or an unknown mistake.
  Generator(const Order& order, std::uint64_t seed);
  ~Generator();

  /// A level, or nothing if a second or so of search finds none. Once it has given a level it
  /// always does, repeating one if it must. A level takes time linear in its size at the least.
  std::optional<Level> next();

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace evade::umbrella
