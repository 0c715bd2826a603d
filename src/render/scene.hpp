// What a board shows at one moment, as plain data. The page, the pictures and the terminal all
// draw from it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evade/chase/position.hpp"
#include "evade/umbrella/explain.hpp"

namespace evade::render {

// A move that is open to the user. It is rated only once a hint has been asked for.
struct Choice {
  enum class Rating { none, good, bad };

  int move = 0;  // umbrella: -1, 0 or 1 for left, down or right; chase: the length of the step
  Rating rating = Rating::none;
  std::string hint{};  // "1 route wins", "catch in 3"
};

// `LevelScene{level}` is the bare level, which gives nothing away. The route belongs to the caller.
struct LevelScene {
  umbrella::Level level;
  umbrella::Square lemming = level.start();
  umbrella::Direction firing = umbrella::Direction::none;  // the beams that are on
  umbrella::Direction next = umbrella::Direction::none;    // where the guns will fire next
  std::span<const umbrella::Index> route{};                // a column for each row from the top
  umbrella::SquareSet reached{};
  std::vector<umbrella::Death> deaths{};  // the most telling first
  std::vector<Choice> choices{};
  std::optional<umbrella::Square> fell_from{};  // the lemming glides in from there

  // The square on which a choice lands.
  [[nodiscard]] umbrella::Square target(const Choice& choice) const {
    return {lemming.column + static_cast<umbrella::Index>(choice.move), lemming.row + 1};
  }
};

// A level with its answer: the reachable squares, and a winning route or why there is none.
// `explanation` must outlive the scene.
LevelScene answer_scene(const umbrella::Level& level, const umbrella::Beams& beams,
                        const umbrella::Explanation& explanation);

enum class Side { liola, eastred };

// A move that has just been made.
struct Hop {
  Side side;
  chase::Cell from, to;
};

// `RingScene{position}` is the bare position, which must have been checked.
struct RingScene {
  chase::Position position;
  std::vector<Hop> hops{};
  bool glides = false;   // the runners glide in along their hops
  bool blocked = false;  // marks the traps that wall Eastred in
  Side chooser = Side::eastred;
  std::vector<Choice> choices{};

  // The cell on which a choice lands.
  [[nodiscard]] chase::Cell target(const Choice& choice) const {
    const chase::Cell from = chooser == Side::liola ? position.liola : position.eastred;
    return (from + static_cast<chase::Cell>(choice.move)) % position.cells;
  }
};

constexpr umbrella::Index most_drawn_side = 200;
constexpr chase::Cell most_drawn_cells = 796;

enum class Clicks { no, on_choices, yes };

// An <svg class="ev-board"> for a page that has render/board.css. It has a viewBox, 10 units to a
// square, and no size or ids of its own. The user's piece, or Liola's, has the class `ev-focus`.
//
// With `Clicks::yes` a clear <rect class="ev-target"> lies on each square or cell. It has
// `data-column` and `data-row`, or `data-cell`; and `data-move` if a choice lands there. With
// `on_choices` there are only those, which keeps a large board quick.
//
// Both throw `Error` past the limits above.
std::string as_svg(const LevelScene& scene, Clicks clicks = Clicks::no);
std::string as_svg(const RingScene& scene, Clicks clicks = Clicks::no);

}  // namespace evade::render
