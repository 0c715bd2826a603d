#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "chase/border.hpp"
#include "chase/explain/narrate.hpp"
#include "render/assets.hpp"
#include "render/drawing.hpp"
#include "text/phrase.hpp"

namespace evade::render {
namespace {

using namespace chase;

namespace depth {
enum : int { ring, traps, hops, players, ending };
}

constexpr const char* eastred_line = "#a85d00";

struct Point {
  double x, y;
};

// Where the cells lie: round a square if they can, else round a circle. The centre is (0, 0).
class Track {
 public:
  explicit Track(Cell cells) : cells_(cells), side_(side_of_square(cells)) {}

  [[nodiscard]] double radius() const {
    return side_ != 0 ? unit * static_cast<double>(side_ - 1) / 2
                      : std::max(12.0, 13 * static_cast<double>(cells_) / (2 * std::numbers::pi));
  }

  // A point `outward` from the middle of a cell.
  [[nodiscard]] Point at(Cell cell, double outward = 0) const {
    if (side_ == 0) {
      const double angle =
          2 * std::numbers::pi * static_cast<double>(cell) / static_cast<double>(cells_);
      return {(radius() + outward) * std::sin(angle), -(radius() + outward) * std::cos(angle)};
    }
    const auto along = [&](Cell i) {
      return unit * static_cast<double>(i) - radius() +
             (i + 1 == side_ ? outward
              : i == 0       ? -outward
                             : 0);
    };
    const BorderSquare square = place_on_border(cell, side_);
    return {along(square.column), along(square.row)};
  }

 private:
  Cell cells_;
  Cell side_;
};

std::string symbol(const char* id, Point at, double scale = 1) {
  if (scale == 1)
    return fmt::format(R"(<use xlink:href="#{}" x="{:.1f}" y="{:.1f}"/>)", id, at.x, at.y);
  return fmt::format(
      R"svg(<use xlink:href="#{}" transform="translate({:.1f} {:.1f}) scale({:.1f})"/>)svg", id,
      at.x, at.y, scale);
}

std::string arrow(const std::string& path, bool liola) {
  return fmt::format(
      R"svg(<path d="{}" fill="none" stroke-width=".9" stroke-linejoin="round" stroke="{}"{} marker-end="url(#{}-tip)"/>)svg",
      path, liola ? colour::hero : eastred_line, liola ? "" : R"( stroke-dasharray="2 1")",
      liola ? "liola" : "eastred");
}

class Artist {
 public:
  Artist(const Position& position, Explanation explanation)
      : game_(position),
        explanation_(std::move(explanation)),
        track_(position.cells),
        player_scale_(std::max(1.0, track_.radius() / 150)) {}

  Drawing draw() {
    const Position position = game_.position();
    const std::uint64_t n = official_n(position);
    const std::vector<Round> line = explanation_.line.value_or(std::vector<Round>{});
    drawing_.title = n != 0 ? fmt::format("If I Catch You, n = {}", n)
                            : "If I Catch You, on a ring of " + counted(position.cells, "cell");
    drawing_.summary =
        fmt::format("{}. {}{}", describe(explanation_.value), describe_rules(position.rules),
                    explanation_.line ? "" : " The budget ran out before the best line was found.");
    draw_ring(position);

    // Small rings get a panel for each round; large ones put several rounds in each.
    const std::size_t most_panels = position.cells <= 40 ? 23 : position.cells <= 120 ? 11 : 5;
    const std::size_t rounds_a_panel =
        std::max<std::size_t>(1, (line.size() + most_panels - 1) / most_panels);
    for (std::size_t round = 1, first = 1; round <= line.size(); ++round) {
      draw_round(round, line[round - 1]);
      if (round % rounds_a_panel != 0 && round != line.size()) continue;
      const char* ending = round != line.size()                 ? ""
                           : !game_.over()                      ? ": repeats"
                           : game_.next() == Game::Next::caught ? ": caught"
                                                                : ": blocked";
      drawing_.end_panel(first == round ? fmt::format("Round {}{}", round, ending)
                                        : fmt::format("Rounds {} to {}{}", first, round, ending));
      first = round + 1;
    }
    if (explanation_.repeats_from)
      drawing_.captions.back() += fmt::format(" The position is now as it was before round {}.",
                                              *explanation_.repeats_from + 1);

    constexpr Point middle{5, 5};
    drawing_.legend = {{symbol("liola", middle), "Liola"},
                       {arrow("M0 5h9", true), "Liola's step"},
                       {symbol("eastred", middle), "Eastred"},
                       {arrow("M0 5h9", false), "Eastred's step"},
                       {symbol("trap", middle), "trap"}};
    if (game_.next() == Game::Next::caught)
      drawing_.legend.push_back({symbol("catch", middle, 0.8), "catch"});
    if (game_.next() == Game::Next::blocked)
      drawing_.legend.push_back({symbol("trap", middle) + symbol("wall", middle), "wall"});
    return std::move(drawing_);
  }

 private:
  void draw_ring(const Position& position) {
    const double reach = track_.radius() + std::max(15.0, 7 * player_scale_);
    drawing_.left = drawing_.top = -reach;
    drawing_.width = drawing_.height = 2 * reach;

    // Numbers fit in the cells of a small ring. A large one has some of them, larger, inside it.
    const bool numbers_inside = position.cells > 100;
    const double size = numbers_inside ? track_.radius() / 22 : 4.4;
    const Cell every = !numbers_inside ? 1 : position.cells <= 300 ? 10 : 25;
    std::string cells;
    std::string numbers;
    for (Cell cell = 0; cell < position.cells; ++cell) {
      const Point at = track_.at(cell);
      cells += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="9" height="9" rx="1.5"/>)",
                           at.x - 4.5, at.y - 4.5);
      if (cell % every != 0) continue;
      const double inward = numbers_inside ? 1 - (6 + 1.5 * size) / track_.radius() : 1;
      const Point label{at.x * inward, at.y * inward};
      numbers += fmt::format(R"(<text x="{:.1f}" y="{:.1f}">{}</text>)", label.x,
                             label.y + 0.36 * size, cell);
    }
    drawing_.definitions = fill_template("render/chase_symbols.svg", {{"ink", colour::ink},
                                                                      {"hero", colour::hero},
                                                                      {"rival", colour::rival},
                                                                      {"rival_line", eastred_line},
                                                                      {"danger", colour::danger}});
    drawing_.definitions += fmt::format(
        R"(<g id="ring"><g fill="#fff" stroke="#9aa0ad" stroke-width="{:.1f}">{}</g><g font-size="{:.1f}" text-anchor="middle" fill="{}">{}</g></g>)",
        0.4 * player_scale_, cells, size, colour::quiet, numbers);

    drawing_.begin_frame(
        fmt::format("Liola starts on cell {} and Eastred on cell {}. Both move clockwise.",
                    position.liola, position.eastred));
    drawing_.show(symbol("ring", {0, 0}), depth::ring);
    for (const Cell trap : position.traps)
      drawing_.show(symbol("trap", track_.at(trap)), depth::traps);
    draw_players();
    drawing_.end_panel("Start");
  }

  void draw_players() {
    if (game_.next() == Game::Next::caught)
      return drawing_.show(symbol("catch", track_.at(game_.liola()), player_scale_), depth::ending);
    drawing_.show(symbol("liola", track_.at(game_.liola()), player_scale_) +
                      symbol("eastred", track_.at(game_.eastred()), player_scale_),
                  depth::players, 1);
  }

  void draw_round(std::size_t number, const Round& round) {
    const auto begin_frame = [&](const std::string& sentence) {
      drawing_.begin_frame(fmt::format("Round {}: {}", number, sentence));
      draw_players();
    };
    const bool already_there = game_.trapped(game_.liola());
    game_.set_trap();
    begin_frame(describe_trap(game_, already_there));
    if (!already_there) drawing_.show(symbol("trap", track_.at(game_.liola())), depth::traps);
    for (const Cell step : game_.over() ? game_.ring().rules.eastred_steps : std::vector<Cell>{}) {
      drawing_.show(symbol("wall", track_.at(game_.ring().ahead(game_.eastred(), step))),
                    depth::ending);
    }

    for (const std::optional<Cell> cell : {round.liola, round.eastred}) {
      if (!cell) return;
      const Game::Next mover = game_.next();
      const bool liola = mover == Game::Next::liola;
      const Cell step = game_.step_to(*cell);
      const std::string hop = draw_hop(liola ? game_.liola() : game_.eastred(), step, liola);
      game_.move(step);
      begin_frame(describe_move(game_, mover, step));
      drawing_.show(hop, depth::hops, liola ? 2 : 1, true);
    }
  }

  // Out of one cell, along a lane outside the ring, and into another.
  [[nodiscard]] std::string draw_hop(Cell from, Cell step, bool liola) const {
    const Ring& ring = game_.ring();
    const Cell length = (step - 1) % ring.cells + 1;
    const auto lane = [&](Cell ahead) {
      return track_.at(ring.ahead(from, ahead), liola ? 11 : 14);
    };
    const Point start = track_.at(from, 5);
    std::string path = fmt::format("M{:.1f} {:.1f}", start.x, start.y);
    for (Cell ahead = 0; ahead <= length; ++ahead) {
      const Point bend = lane(ahead);
      const Point next = lane(ahead + 1);
      const Point end = ahead == length ? track_.at(ring.ahead(from, length), 5.6)
                                        : Point{(bend.x + next.x) / 2, (bend.y + next.y) / 2};
      path += fmt::format("Q{:.1f} {:.1f} {:.1f} {:.1f}", bend.x, bend.y, end.x, end.y);
    }
    return arrow(path, liola);
  }

  Game game_;
  Explanation explanation_;
  Track track_;
  double player_scale_;  // players stay easy to find on a large ring
  Drawing drawing_;
};

}  // namespace

Drawing draw(const Position& position, const Budget& budget) {
  const auto refuse = [](const std::string& what, const std::string& limit) {
    return Error(fmt::format(
        "{} is too large to draw; the limit is {}. `evade chase explain` shows it as text", what,
        limit));
  };
  if (position.cells > most_drawn_cells)
    throw refuse("a ring of " + counted(position.cells, "cell"),
                 fmt::format("{} (n = {})", most_drawn_cells, side_of_square(most_drawn_cells)));
  Explanation explanation = explain(position, budget);
  if (explanation.line && explanation.line->size() > most_drawn_rounds)
    throw refuse("a line of " + counted(explanation.line->size(), "round"),
                 grouped(most_drawn_rounds));
  return Artist(checked(position), std::move(explanation)).draw();
}

}  // namespace evade::render
