#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "render/assets.hpp"
#include "render/drawing.hpp"
#include "text/phrase.hpp"
#include "umbrella/explain/narrate.hpp"
#include "umbrella/squares.hpp"

namespace evade::render {
namespace {

using namespace umbrella;

namespace depth {
enum : int { ground, beams, guns, reach, route, lemming, deaths };
}

// Calls `visit(first, end)` for each run of numbers below `count` that pass `test`.
template <class Test, class Visit>
void for_each_run(Index count, Test test, Visit visit) {
  for (Index first = 0; first < count; ++first) {
    Index end = first;
    while (end < count && test(end)) ++end;
    if (end != first) visit(first, end);
    first = end;
  }
}

std::string filled(const std::string& outline, const char* pattern) {
  return outline.empty() ? ""
                         : fmt::format(R"svg(<path d="{}" fill="url(#{})"/>)svg", outline, pattern);
}

std::string symbol(const std::string& id, Square square = {0, 0}) {
  return fmt::format(R"(<use xlink:href="#{}" x="{}" y="{}"/>)", id, unit * square.column,
                     unit * square.row);
}

std::string beam_line(int x1, int y1, int x2, int y2) {
  return fmt::format(R"svg(<path d="M{} {} {} {}" stroke="{}" marker-end="url(#tip)"/>)svg", x1, y1,
                     x2, y2, colour::danger);
}

std::string route_line(const std::string& path, double width = 1.5) {
  return fmt::format(R"(<path d="{}" stroke="{}" stroke-width="{}" stroke-linecap="round"/>)", path,
                     colour::hero, width);
}

class Artist {
 public:
  Artist(const Level& level, const Beams& cycle)
      : level_(level),
        cycle_(cycle),
        explanation_(explain(level, cycle)),
        narrator_(level, cycle) {}

  Drawing draw(const std::string& name) {
    const bool won = explanation_.winnable();
    drawing_.title = fmt::format("{}: {}", name, answer_word(won));
    drawing_.summary = won ? fmt::format("{}; {}.", describe_routes(explanation_.routes),
                                         narrator_.summarise(explanation_))
                           : fmt::format("No route wins: {}.", narrator_.summarise(explanation_));
    drawing_.summary[0] = static_cast<char>(std::toupper(drawing_.summary[0]));
    draw_board();
    for (Index turn = 1; turn <= explanation_.lost_on_turn.value_or(level_.rows() - 1); ++turn) {
      draw_fire(turn);
      draw_fall(turn);
      const Direction beam = cycle_.in_turn(turn);
      drawing_.end_panel(fmt::format(
          "Turn {}: {}", turn, beam == Direction::none ? "no fire" : "fire " + name_of(beam)));
    }
    const std::string square = "M0 0h10v10H0z";
    drawing_.legend = {{symbol("lemming"), "lemming"},
                       {filled(square, "gun"), "gun"},
                       {beam_line(0, 5, 9, 5), "beam"},
                       {filled(square, "grass"), "grass"},
                       {filled(square, "lava"), "lava"},
                       {filled(square, "reach"), "still reachable"},
                       won ? Drawing::Key{route_line("M1 2 9 8"), "route"}
                           : Drawing::Key{symbol("death"), "last try ends"}};
    return std::move(drawing_);
  }

 private:
  template <class Test>
  [[nodiscard]] std::string outline(Index first_row, Index end_row, Test test) const {
    std::string path;
    for (Index row = first_row; row < end_row; ++row) {
      for_each_run(
          level_.columns(),
          [&](Index column) {
            return test(Square{column, row});
          },
          [&](Index first, Index end) {
            path += fmt::format("M{0} {1}H{2}v10H{0}z", unit * first, unit * row, unit * end);
          });
    }
    return path;
  }

  [[nodiscard]] std::string tiles(Tile tile, const char* pattern) const {
    return filled(
        outline(0, level_.rows(), [&](Square square) { return level_.at(square) == tile; }),
        pattern);
  }

  void draw_board() {
    const Index width = unit * level_.columns();
    const Index height = unit * level_.rows();
    const Index longest = std::max(level_.columns(), level_.rows());
    const Index every = longest <= 16 ? 1 : longest <= 40 ? 5 : 10;
    const double size = every == 1 ? 4.5 : 1.8 * every;
    drawing_.left = -size * (longest <= 10 ? 1.4 : 2.2);
    drawing_.top = -size * 1.5;
    drawing_.width = width + 2 - drawing_.left;
    drawing_.height = height + 2 - drawing_.top;

    std::string numbers;
    for (Index i = 0; i < longest; i += every) {
      if (i < level_.columns())
        numbers += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="middle">{}</text>)",
                               unit * i + 5, -0.5 * size, i);
      if (i < level_.rows())
        numbers += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="end">{}</text>)",
                               -0.5 * size, unit * i + 5 + 0.35 * size, i);
    }
    drawing_.definitions =
        fill_template("render/umbrella_symbols.svg",
                      {{"ink", colour::ink}, {"hero", colour::hero}, {"danger", colour::danger}});
    drawing_.definitions += fmt::format(
        R"svg(<g id="board"><rect width="{0}" height="{1}" fill="url(#air)"/>{2}{3}<rect width="{0}" height="{1}" fill="none" stroke="{4}" stroke-width=".4"/><g font-size="{5}" fill="{4}">{6}</g></g><g id="guns">{7}</g>)svg",
        width, height, tiles(Tile::grass, "grass"), tiles(Tile::lava, "lava"), colour::quiet, size,
        numbers, tiles(Tile::gun, "gun"));

    drawing_.begin_frame(fmt::format("The lemming starts at {}.", to_string(level_.start())));
    drawing_.show(symbol("board"), depth::ground);
    drawing_.show(symbol("guns"), depth::guns);
    drawing_.show(symbol("lemming", level_.start()), depth::lemming, 2);
    drawing_.end_panel("Start");
  }

  // Each run of lit squares is one arrow, from its gun to the edge.
  [[nodiscard]] std::string beam_lines(Direction beam) const {
    const SquareSet lit = beam_squares(level_, beam);
    const bool vertical = beam == Direction::up || beam == Direction::down;
    const bool backward = beam == Direction::up || beam == Direction::left;
    std::string svg;
    for (Index line = 0; line < (vertical ? level_.columns() : level_.rows()); ++line) {
      for_each_run(
          vertical ? level_.rows() : level_.columns(),
          [&](Index i) {
            return lit.contains(vertical ? Square{line, i} : Square{i, line});
          },
          [&](Index first, Index end) {
            const int across = unit * static_cast<int>(line) + 5;
            const int from =
                backward ? unit * static_cast<int>(end) + 5 : unit * static_cast<int>(first) - 5;
            const int to = unit * static_cast<int>(backward ? first : end);
            svg += vertical ? beam_line(across, from, across, to)
                            : beam_line(from, across, to, across);
          });
    }
    return svg;
  }

  // The deaths of one half of a turn.
  struct Deaths {
    std::string marks;
    std::string told;
  };

  [[nodiscard]] Deaths deaths_in(Index turn, Index row) const {
    Deaths found;
    std::size_t count = 0;
    for (const Death& death : explanation_.deaths) {
      if (death.turn != turn || death.square.row != row) continue;
      found.marks += symbol("death", death.square);
      if (++count <= 2) found.told += (count == 1 ? "" : "; or ") + narrator_.describe(death);
    }
    if (count > 2) found.told += fmt::format("; and {} more", count - 2);
    return found;
  }

  void draw_fire(Index turn) {
    const Direction beam = cycle_.in_turn(turn);
    const Deaths shot = deaths_in(turn, turn - 1);
    std::string caption =
        fmt::format("Turn {}: {}.", turn, shot.told.empty() ? describe_fire(beam) : shot.told);
    if (explanation_.winnable() && beam != Direction::none)
      caption += fmt::format(" No beam hits him at {}.",
                             to_string({explanation_.route[turn - 1], turn - 1}));
    drawing_.begin_frame(caption);
    drawing_.show(shot.marks, depth::deaths);
    if (beam == Direction::none) return;
    if (defined_.insert(beam).second)
      drawing_.definitions += fmt::format(R"(<g id="{}">{}</g>)", name_of(beam), beam_lines(beam));
    drawing_.show(symbol(name_of(beam)), depth::beams, 2);
  }

  void draw_fall(Index turn) {
    std::uint64_t reached = 0;
    const std::string squares = outline(
        turn, turn + 1, [&](Square square) { return explanation_.reached.contains(square); });
    for (Index column = 0; column < level_.columns(); ++column)
      reached += explanation_.reached.contains({column, turn}) ? 1U : 0U;
    const Deaths landed = deaths_in(turn, turn);
    if (explanation_.winnable()) {
      const Index from = explanation_.route[turn - 1];
      const Square to{explanation_.route[turn], turn};
      drawing_.begin_frame(
          fmt::format("Turn {}: he {}{}", turn, describe_fall(from, to),
                      turn + 1 == level_.rows() ? " and lands alive on grass: FERRET." : "."));
      drawing_.show(route_line(fmt::format("M{} {} {} {}", unit * from + 5, unit * turn - 5,
                                           unit * to.column + 5, unit * turn + 5),
                               std::max(1.5, level_.rows() / 16.0)),
                    depth::route);
      drawing_.show(symbol("lemming", to), depth::lemming, 2);
    } else if (turn == explanation_.lost_on_turn) {
      drawing_.begin_frame(
          fmt::format("Turn {}: {}. No route wins: GARRET.", turn,
                      landed.told.empty() ? "he does not live to fall" : landed.told));
    } else {
      drawing_.begin_frame(fmt::format("Turn {}: he falls, and can land alive on {}.", turn,
                                       counted(reached, "square")));
    }
    drawing_.show(filled(squares, "reach"), depth::reach, 2);
    drawing_.show(landed.marks, depth::deaths);
  }

  const Level& level_;
  const Beams& cycle_;
  Explanation explanation_;
  Narrator narrator_;
  Drawing drawing_;
  std::set<Direction> defined_;
};

}  // namespace

Drawing draw(const Level& level, const Beams& beams, const std::string& name) {
  if (std::max(level.columns(), level.rows()) > most_drawn_side) {
    throw Error(
        fmt::format("a level of {} x {} is too large to draw; the limit is {} squares a side. "
                    "`evade umbrella explain` shows the part that matters",
                    level.columns(), level.rows(), most_drawn_side));
  }
  return Artist(level, beams).draw(name);
}

}  // namespace evade::render
