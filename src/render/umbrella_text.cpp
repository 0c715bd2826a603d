#include "render/umbrella_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "umbrella/explain/narrate.hpp"

namespace evade::render {
namespace {

using namespace umbrella;

constexpr std::size_t rows_shown_whole = 40;
constexpr std::size_t rows_in_a_window = 16;
constexpr std::size_t deaths_listed = 20;

// A grid with a route, or with the squares that he reaches and the deaths.
class GridText {
 public:
  GridText(const Level& level, const TextStyle& style, std::span<const Index> route,
           const SquareSet& reached, std::span<const Death> deaths, Square focus)
      : level_(level),
        style_(style),
        route_(route),
        reached_(reached),
        deaths_(deaths),
        margin_(fmt::formatted_size("{}", level.rows() - 1) + 2),
        room_(std::max(style.width, margin_ + 22) - margin_ - 2),
        pitch_(3ULL * level.columns() <= room_ ? 3 : 2),
        columns_(level.columns(), room_ / pitch_, focus.column),
        rows_(level.rows(), level.rows() <= rows_shown_whole ? rows_shown_whole : rows_in_a_window,
              focus.row - std::min(focus.row, 5U)) {}

  [[nodiscard]] const Window& rows() const { return rows_; }
  [[nodiscard]] bool shows(Square square) const {
    return columns_.contains(square.column) && rows_.contains(square.row);
  }

  [[nodiscard]] std::string text() const {
    std::string text = "\n";
    if (columns_.size() < level_.columns() || rows_.size() < level_.rows()) {
      text += style_.paragraph(fmt::format(
          "Columns {} to {} and rows {} to {}, of {} x {}:", columns_.first, columns_.end - 1,
          rows_.first, rows_.end - 1, level_.columns(), level_.rows()));
    }
    text += ruler();
    for (auto row = static_cast<Index>(rows_.first); row < rows_.end; ++row) {
      text += fmt::format("{:>{}}  ", row, margin_);
      for (auto column = static_cast<Index>(columns_.first); column < columns_.end; ++column)
        add_square({column, row}, text);
      end_line(text);
    }
    return text + '\n' +
           style_.paragraph(fmt::format("L lemming, S gun, G grass, P lava, . air, {}{}",
                                        route_.empty() ? "+ reached alive" : "* route",
                                        deaths_.empty() ? "" : ", x the end")) +
           '\n';
  }

 private:
  // Every column's number where they are single digits, else every fifth.
  [[nodiscard]] std::string ruler() const {
    std::string text(margin_ + 2, ' ');
    for (std::size_t column = columns_.first; column < columns_.end; ++column) {
      const std::size_t offset = margin_ + 2 + (column - columns_.first) * pitch_;
      const std::string number = std::to_string(column);
      if ((columns_.end > 10 && column % 5 != 0) || offset + number.size() > margin_ + 2 + room_)
        continue;
      text.resize(offset, ' ');
      text += number;
    }
    end_line(text);
    return text;
  }

  void add_square(Square square, std::string& text) const {
    const Tile tile = level_.at(square);
    const auto order = [](Square s) { return std::pair(s.row, s.column); };
    Span mark;
    if (std::ranges::binary_search(deaths_, order(square), {},
                                   [&](const Death& death) { return order(death.square); })) {
      mark = {"x", Ink::bad};
    } else if (tile != Tile::lemming &&
               (route_.empty()
                    ? reached_.contains(square)
                    : square.row < route_.size() && route_[square.row] == square.column)) {
      mark = {route_.empty() ? "+" : "*", Ink::hero};
    }
    Span ground{tile != Tile::air   ? std::string(1, static_cast<char>(tile))
                : mark.text.empty() ? "."
                                    : ""};
    ground.ink = tile == Tile::grass  ? Ink::good
                 : tile == Tile::lava ? Ink::rival
                 : tile == Tile::air  ? Ink::plain
                                      : Ink::strong;
    text += style_.paint(ground);
    text += style_.paint(mark);
    text.append(pitch_ - ground.text.size() - mark.text.size(), ' ');
  }

  const Level& level_;
  const TextStyle& style_;
  std::span<const Index> route_;
  const SquareSet& reached_;
  std::span<const Death> deaths_;
  std::size_t margin_, room_, pitch_;
  Window columns_, rows_;
};

std::string moves_text(std::span<const Index> route, const Window& rows, const Beams& beams) {
  std::string text;
  if (rows.first > 1)
    text += fmt::format("turns 1 to {}: see --json for the whole route\n", rows.first - 1);
  for (auto turn = static_cast<Index>(std::max<std::size_t>(rows.first, 1));
       turn < std::min(rows.end, route.size()); ++turn) {
    text += fmt::format("turn {}: {}; he {}\n", turn, describe_fire(beams.in_turn(turn)),
                        describe_fall(route[turn - 1], {route[turn], turn}));
  }
  return text;
}

std::string route_text(const UmbrellaReport& report, std::span<const Index> route,
                       std::span<const Death> deaths, const TextStyle& style) {
  const GridText grid(report.level, style, route, report.explanation.reached, deaths,
                      {route.back(), static_cast<Index>(route.size() - 1)});
  return grid.text() + moves_text(route, grid.rows(), report.beams);
}

std::string own_route_text(const UmbrellaReport& report, const TextStyle& style) {
  using Result = RouteVerdict::Result;
  const RouteVerdict& verdict = *report.verdict;
  std::string sentence =
      style.paragraph(Narrator(report.level, report.beams).describe(verdict, report.own_route));
  if (verdict.result == Result::wrong_start) return sentence;
  const bool illegal = verdict.result == Result::jumps || verdict.result == Result::leaves_grid;
  const Index last_row =
      verdict.death ? verdict.death->square.row : verdict.turn - (illegal ? 1 : 0);
  const std::span<const Death> deaths =
      verdict.death ? std::span(&*verdict.death, 1) : std::span<const Death>();
  return route_text(report, std::span(report.own_route).first(last_row + 1), deaths, style) +
         sentence;
}

std::string loss_text(const UmbrellaReport& report, const TextStyle& style) {
  const std::vector<Death>& deaths = report.explanation.deaths;
  const GridText grid(report.level, style, {}, report.explanation.reached, deaths,
                      deaths[deaths.size() / 2].square);
  const Narrator narrator(report.level, report.beams);
  std::string text = grid.text();
  std::size_t listed = 0;
  for (const Death& death : deaths) {
    if (listed == deaths_listed || (deaths.size() > deaths_listed && !grid.shows(death.square)))
      continue;
    text += fmt::format("turn {}: {}\n", death.turn, narrator.describe(death));
    ++listed;
  }
  return listed == deaths.size() ? text
                                 : text + fmt::format("and {} more: see --json for all of them\n",
                                                      deaths.size() - listed);
}

}  // namespace

std::string as_text(const UmbrellaReport& report, const TextStyle& style) {
  const Explanation& explanation = report.explanation;
  const bool won = explanation.winnable();
  const std::string heading =
      fmt::format("Level {}: {}. {}.\n", report.number,
                  style.paint({answer_word(won), won ? Ink::good : Ink::bad}),
                  won ? describe_routes(explanation.routes)
                      : fmt::format("The last hope ends in turn {}", *explanation.lost_on_turn));
  if (report.verdict) return heading + own_route_text(report, style);
  return heading +
         (won ? route_text(report, explanation.route, {}, style) : loss_text(report, style));
}

}  // namespace evade::render
