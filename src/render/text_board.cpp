#include "render/text_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "chase/border.hpp"

namespace evade::render {
namespace {

using namespace umbrella;
using chase::Cell;

char arrow_of(Direction direction) {
  switch (direction) {
    case Direction::up: return '^';
    case Direction::right: return '>';
    case Direction::down: return 'v';
    case Direction::left: return '<';
    case Direction::none: break;
  }
  return ' ';
}

// What is on each square, in a character or two.
class SquareText {
 public:
  explicit SquareText(const LevelScene& scene)
      : scene_(scene), lit_(squares_hit(scene.firing)), aimed_at_(squares_hit(scene.next)) {
    for (const Death& death : scene.deaths) fatal_.emplace(death.square.column, death.square.row);
  }

  // Takes `pitch` characters. Of more than two marks, the first two are kept.
  void add(Square square, std::size_t pitch, Line& line) const {
    std::size_t marks = 0;
    const auto mark = [&](bool wanted, char character, Ink ink) {
      if (!wanted || marks == 2) return;
      line.push_back({{character}, ink});
      ++marks;
    };
    const Tile tile = scene_.level.at(square);
    const bool gun = tile == Tile::gun;
    const bool dies = fatal_.contains({square.column, square.row});
    const bool here = square == scene_.lemming;
    const bool on_route =
        square.row < scene_.route.size() && scene_.route[square.row] == square.column;
    mark(gun, 'S', Ink::strong);
    mark(tile == Tile::grass, 'G', Ink::good);
    mark(tile == Tile::lava, 'P', Ink::rival);
    mark(here && !(dies && marks != 0), 'L', Ink::hero);
    mark(dies, 'x', Ink::bad);
    mark(!here && !dies && on_route, '*', Ink::hero);
    mark(!here && !dies && !on_route && scene_.reached.contains(square), '+', Ink::hero);
    mark(!gun && lit_.contains(square), arrow_of(scene_.firing), Ink::bad);
    mark(marks == 0, '.', Ink::plain);
    mark(gun && scene_.next != Direction::none, arrow_of(scene_.next), Ink::rival);
    mark(aimed_at_.contains(square), '!', Ink::rival);
    line.push_back({std::string(pitch - marks, ' ')});
  }

 private:
  [[nodiscard]] SquareSet squares_hit(Direction beam) const {
    return beam == Direction::none ? SquareSet() : beam_squares(scene_.level, beam);
  }

  const LevelScene& scene_;
  SquareSet lit_, aimed_at_;
  std::set<std::pair<Index, Index>> fatal_;
};

// Every column's number where they are single digits, else every fifth.
std::string ruler(const Window& columns, std::size_t pitch, std::size_t room) {
  std::string text;
  for (std::size_t column = columns.first; column < columns.end; ++column) {
    const std::size_t offset = (column - columns.first) * pitch;
    const std::string number = std::to_string(column);
    if ((columns.end > 10 && column % 5 != 0) || offset + number.size() > room) continue;
    text.resize(offset, ' ');
    text += number;
  }
  return text;
}

bool has_trap(const RingScene& scene, Cell cell) {
  return std::ranges::binary_search(scene.position.traps, cell);
}

Span mark_of(const RingScene& scene, Cell cell) {
  const chase::Position& position = scene.position;
  if (cell == position.liola) return {cell == position.eastred ? "LE" : "L", Ink::hero};
  if (cell == position.eastred) return {"E", Ink::rival};
  return has_trap(scene, cell) ? Span{"x", Ink::bad} : Span{};
}

// The step that lands on a cell; empty if none does.
std::string step_onto(const RingScene& scene, Cell cell) {
  const auto choice = std::ranges::find_if(
      scene.choices, [&](const Choice& one) { return scene.target(one) == cell; });
  return choice == scene.choices.end() ? "" : std::to_string(choice->move);
}

std::vector<Line> square_lines(const RingScene& scene, Cell side) {
  const chase::Position& position = scene.position;
  // After a margin, each place has a number and a mark, five characters in all.
  Line blank{{" "}};
  for (Cell column = 0; column < side; ++column) blank.insert(blank.end(), {{"   "}, {"  "}});
  std::vector<Line> lines(side, blank);
  for (Cell cell = 0; cell < position.cells; ++cell) {
    const auto [column, row] = chase::place_on_border(cell, side);
    const std::string step = step_onto(scene, cell);
    Span mark = mark_of(scene, cell);
    const bool one_player = (cell == position.liola) != (cell == position.eastred);
    if (one_player && has_trap(scene, cell)) mark.text += 'x';
    mark.text.resize(2, ' ');
    lines[row][2 * column + 1] =
        step.empty() ? Span{fmt::format("{:>3}", cell)} : Span{'[' + step + ']', Ink::good};
    lines[row][2 * column + 2] = mark;
  }
  return lines;
}

std::vector<Line> strip_lines(const RingScene& scene, Size room) {
  const chase::Position& position = scene.position;
  const Cell width = room.columns >= 64 ? 50 : 20;
  const Cell strips = (position.cells - 1) / width + 1;
  std::set<Cell> shown{position.liola / width, position.eastred / width};
  for (const Choice& choice : scene.choices) shown.insert(scene.target(choice) / width);
  for (Cell strip = 0; strips <= room.rows && strip < strips; ++strip) shown.insert(strip);
  const std::size_t margin = fmt::formatted_size("{}", *shown.rbegin() * width) + 2;
  std::vector<Line> lines;
  for (const Cell strip : shown) {
    Line& line = lines.emplace_back(Line{{fmt::format("{:>{}} ", strip * width, margin)}});
    for (Cell cell = strip * width; cell < std::min(position.cells, (strip + 1) * width); ++cell) {
      if (cell % 10 == 0) line.push_back({" "});
      const Span mark = mark_of(scene, cell);
      const std::string step = step_onto(scene, cell);
      line.push_back(!mark.text.empty() ? mark : step.empty() ? Span{"."} : Span{step, Ink::good});
    }
  }
  return lines;
}

}  // namespace

TextGrid as_lines(const LevelScene& scene, Size room, Square focus) {
  const Level& level = scene.level;
  const std::size_t margin = fmt::formatted_size("{}", level.rows() - 1) + 4;
  const std::size_t width = std::max(room.columns, margin + 20) - margin;
  const std::size_t pitch = 3ULL * level.columns() <= width ? 3 : 2;
  TextGrid grid{{level.columns(), width / pitch, focus.column},
                {level.rows(), room.rows, focus.row}};
  if (grid.columns.size() < level.columns() || grid.rows.size() < level.rows()) {
    grid.part = fmt::format("Columns {} to {} and rows {} to {}, of {} x {}:", grid.columns.first,
                            grid.columns.end - 1, grid.rows.first, grid.rows.end - 1,
                            level.columns(), level.rows());
  }
  grid.lines.push_back({{std::string(margin, ' ') + ruler(grid.columns, pitch, width)}});
  const SquareText squares(scene);
  for (auto row = static_cast<Index>(grid.rows.first); row < grid.rows.end; ++row) {
    Line& line = grid.lines.emplace_back(Line{{fmt::format("{:>{}}  ", row, margin - 2)}});
    for (auto column = static_cast<Index>(grid.columns.first); column < grid.columns.end; ++column)
      squares.add({column, row}, pitch, line);
  }
  return grid;
}

std::vector<Line> as_lines(const RingScene& scene, Size room) {
  const Cell side = chase::side_of_square(scene.position.cells);
  const bool fits = side != 0 && side < room.columns / 5 && side <= room.rows;
  return fits ? square_lines(scene, side) : strip_lines(scene, room);
}

}  // namespace evade::render
