#include "render/umbrella_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <tuple>

#include "render/text_board.hpp"
#include "umbrella/explain/narrate.hpp"

namespace evade::render {
namespace {

using namespace umbrella;

constexpr std::size_t rows_shown_whole = 40;
constexpr std::size_t rows_in_a_window = 16;
constexpr std::size_t deaths_listed = 20;

TextGrid grid_of(const LevelScene& scene, Square focus, const TextStyle& style) {
  const bool whole = scene.level.rows() <= rows_shown_whole;
  focus.row -= std::min(focus.row, 5U);
  return as_lines(scene, {style.width, whole ? rows_shown_whole : rows_in_a_window}, focus);
}

std::string grid_text(const LevelScene& scene, const TextGrid& grid, const TextStyle& style) {
  return '\n' + (grid.part.empty() ? "" : style.paragraph(grid.part)) + style.paint(grid.lines) +
         '\n' +
         style.paragraph(fmt::format("L lemming, S gun, G grass, P lava, . air, {}{}",
                                     scene.route.empty() ? "+ reached alive" : "* route",
                                     scene.deaths.empty() ? "" : ", x the end")) +
         '\n';
}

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
                       const std::optional<Death>& death, const TextStyle& style) {
  LevelScene scene{.level = report.level, .route = route};
  if (death) scene.deaths = {*death};
  const TextGrid grid = grid_of(scene, {route.back(), static_cast<Index>(route.size() - 1)}, style);
  return grid_text(scene, grid, style) + moves_text(route, grid.rows, report.beams);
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
  return route_text(report, std::span(report.own_route).first(last_row + 1), verdict.death, style) +
         sentence;
}

std::string loss_text(const UmbrellaReport& report, const TextStyle& style) {
  LevelScene scene = answer_scene(report.level, report.beams, report.explanation);
  scene.firing = Direction::none;
  const std::vector<Death>& deaths = scene.deaths;
  const TextGrid grid = grid_of(scene, deaths.front().square, style);
  std::vector<Death> listed;
  for (const Death& death : deaths) {
    if (listed.size() < deaths_listed &&
        (deaths.size() <= deaths_listed || grid.shows(death.square)))
      listed.push_back(death);
  }
  std::ranges::sort(listed, {}, [](const Death& death) {
    return std::tuple(death.turn, death.square.row, death.square.column);
  });
  const Narrator narrator(report.level, report.beams);
  std::string text = grid_text(scene, grid, style);
  for (const Death& death : listed)
    text += fmt::format("turn {}: {}\n", death.turn, narrator.describe(death));
  if (listed.size() < deaths.size())
    text += fmt::format("and {} more: see --json for all of the last turn's\n",
                        deaths.size() - listed.size());
  return text;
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
