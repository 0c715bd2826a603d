#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evade/error.hpp"
#include "evade/input.hpp"
#include "evade/umbrella/variant.hpp"

namespace evade::umbrella {

struct Board;

enum class Tile : char { air = 'O', lemming = 'L', gun = 'S', grass = 'G', lava = 'P' };

/// A valid level. It takes about a bit a square and never changes, so copies share their memory.
class Level {
 public:
  /// Builds a level from rows of letters such as `{"LO", "OS", "PG"}`, in time linear in them.
  /// A dot is air too. Throws the `Error` that the same rows would get in a file.
  static Level from_rows(const std::vector<std::string>& rows);

  [[nodiscard]] Index columns() const;
  [[nodiscard]] Index rows() const;
  [[nodiscard]] Square start() const;

  /// Constant time. Throws `Error` for a square outside the level.
  [[nodiscard]] Tile at(Square square) const;

  /// The letters of one row, in time linear in them. Throws `Error` for a row outside the level.
  [[nodiscard]] std::string row(Index number) const;

  /// Whether both have the same size and letters. Time is linear in the squares, 64 at a time.
  bool operator==(const Level& other) const;

  /// Writes the level as one data set of the judge format, from `START` to `END`. Linear time.
  void write(const Output& output) const;
  [[nodiscard]] std::string text() const;

  /// For the library's own use: `Board` is not part of its interface.
  explicit Level(Board&& board);
  [[nodiscard]] const Board& board() const { return *board_; }

 private:
  std::shared_ptr<const Board> board_;
};

/// Reads levels one at a time from the judge format, bare grids or a figure, as people save them.
class LevelReader {
 public:
  /// `input` must outlive the reader.
  explicit LevelReader(Input& input);
  ~LevelReader();

  /// The next level, or nothing after the last. Time is linear in its text.
  /// Throws `Error`, with the place and cause, for bad input; there are no more levels after that.
  std::optional<Level> next();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Holds `input` exactly to the judge's format and the variant's limits, and returns its number of
/// data sets. Throws `Error` at the first departure: one with a line, unless the input could not be
/// read.
Index validate(Input& input, const Variant& variant = {});

}  // namespace evade::umbrella
