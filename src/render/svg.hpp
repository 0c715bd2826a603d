// Pieces of SVG. Each has a class, `ev-` and its style's name, and board.css gives the looks.
// Nothing has an id, so any number of boards can share a page.
#pragma once

#include <string>
#include <string_view>

namespace evade::render::svg {

// The size of a square or cell in a drawing's own units.
constexpr double unit = 10;

struct Point {
  double x = 0, y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }

  // The same way with a length of 1, and a quarter turn clockwise on the screen.
  [[nodiscard]] Point heading() const;
  [[nodiscard]] Point turned() const { return {-y, x}; }
};

struct Box {
  double left = 0, top = 0, width = 0, height = 0;
};

// "12.5 30", and "0 0 90 70" for a viewBox.
std::string to_string(Point point);
std::string to_string(const Box& box);

// Path data. A dot is a stroke of no length, which a round cap makes a disc.
std::string stamp(Point at, std::string_view relative_path);
std::string dot(Point at);
std::string circle(double radius);  // a relative path, round its starting point
std::string line(Point from, Point to);
std::string arrowhead(Point tip, Point heading, double size);

// Elements. Those with nothing in them are left out.
std::string path(std::string_view style, const std::string& data);
std::string path(std::string_view style, const std::string& data, double stroke_width);
std::string group(std::string_view style, const std::string& body);
std::string text(std::string_view style, Point centre, double size, const std::string& words);
std::string tile(std::string_view style, Point centre, double side, std::string_view more = "");

// A picture drawn round (0, 0), set down at `at`. On a screen it glides there from `from`.
std::string piece(std::string_view style, const std::string& picture, Point at, Point from);

// A tick or a cross on the corner of a square.
std::string badge(Point square, bool good);

// The two ways to finish a board: for a page that has board.css, or as a file of its own.
std::string element(const Box& box, const std::string& label, const std::string& body);
std::string file(const Box& box, const std::string& title, const std::string& description,
                 const std::string& body);

}  // namespace evade::render::svg
