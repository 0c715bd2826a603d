#include "render/svg.hpp"

#include <fmt/format.h>

#include <cmath>

#include "render/assets.hpp"

namespace evade::render::svg {
namespace {

double to_tenths(double number) { return std::round(10 * number) / 10; }

// board.css as far as its first @media, with the colours written out: many programs that show SVG
// files know no variables.
std::string light_style() {
  const std::string_view whole = asset("render/board.css");
  const std::string_view colours = whole.substr(0, whole.find('}') + 1);
  std::string rules(whole.substr(colours.size(), whole.find("@media") - colours.size()));
  for (std::size_t use = 0; (use = rules.find("var(", use)) != std::string::npos;) {
    const std::size_t length = rules.find(')', use) + 1 - use;
    const std::string name = rules.substr(use + 4, length - 5) + ": ";
    const std::string_view value = colours.substr(colours.find(name) + name.size());
    rules.replace(use, length, value.substr(0, value.find(';')));
  }
  return rules;
}

}  // namespace

Point Point::heading() const { return *this * (1 / std::hypot(x, y)); }

std::string to_string(Point point) {
  return fmt::format("{:g} {:g}", to_tenths(point.x), to_tenths(point.y));
}

std::string to_string(const Box& box) {
  return to_string(Point{box.left, box.top}) + ' ' + to_string(Point{box.width, box.height});
}

std::string stamp(Point at, std::string_view relative_path) {
  return ('M' + to_string(at)).append(relative_path);
}

std::string dot(Point at) { return stamp(at, "h.01"); }

std::string circle(double radius) {
  return fmt::format("m-{0:g} 0a{0:g} {0:g} 0 0 0 {1:g} 0 {0:g} {0:g} 0 0 0-{1:g} 0", radius,
                     2 * radius);
}

std::string line(Point from, Point to) { return stamp(from, ' ' + to_string(to)); }

std::string arrowhead(Point tip, Point heading, double size) {
  const Point base = tip - heading * size;
  const Point wing = heading.turned() * (0.8 * size);
  return line(base + wing, tip) + ' ' + to_string(base - wing);
}

std::string path(std::string_view style, const std::string& data) {
  return data.empty() ? "" : fmt::format(R"(<path class="ev-{}" d="{}"/>)", style, data);
}

std::string path(std::string_view style, const std::string& data, double stroke_width) {
  return fmt::format(R"(<path class="ev-{}" d="{}" stroke-width="{:g}"/>)", style, data,
                     to_tenths(stroke_width));
}

std::string group(std::string_view style, const std::string& body) {
  return body.empty() ? "" : fmt::format(R"(<g class="ev-{}">{}</g>)", style, body);
}

std::string text(std::string_view style, Point centre, double size, const std::string& words) {
  return fmt::format(R"(<text class="ev-{}" x="{:g}" y="{:g}" font-size="{:g}">{}</text>)", style,
                     to_tenths(centre.x), to_tenths(centre.y + 0.36 * size), to_tenths(size),
                     words);
}

std::string tile(std::string_view style, Point centre, double side, std::string_view more) {
  return fmt::format(
      R"(<rect class="ev-{0}" x="{1:g}" y="{2:g}" width="{3}" height="{3}" rx="2"{4}/>)", style,
      to_tenths(centre.x - side / 2), to_tenths(centre.y - side / 2), side, more);
}

std::string piece(std::string_view style, const std::string& picture, Point at, Point from) {
  const Point back = from - at;
  const std::string glide =
      back.x == 0 && back.y == 0
          ? ""
          : fmt::format(R"( class="ev-glide" style="--ev-from:{:g}px,{:g}px")", to_tenths(back.x),
                        to_tenths(back.y));
  return fmt::format(R"svg(<g class="ev-{}" transform="translate({})"><g{}>{}</g></g>)svg", style,
                     to_string(at), glide, picture);
}

std::string badge(Point square, bool good) {
  const Point corner = square + Point{2.8, -2.8};
  return path(good ? "badge-good" : "badge-bad", dot(corner)) +
         path("badge-sign",
              stamp(corner, good ? "m-1 .1.7.7 1.3-1.5" : "m-.8-.8 1.6 1.6m0-1.6-1.6 1.6"));
}

std::string element(const Box& box, const std::string& label, const std::string& body) {
  return fmt::format(R"(<svg class="ev-board" viewBox="{}" role="img" aria-label="{}">{}</svg>)",
                     to_string(box), label, body);
}

std::string file(const Box& box, const std::string& title, const std::string& description,
                 const std::string& body) {
  return fill_template("render/picture.svg", {{"width", fmt::format("{:.0f}", box.width)},
                                              {"height", fmt::format("{:.0f}", box.height)},
                                              {"view_box", to_string(box)},
                                              {"left", fmt::format("{:g}", to_tenths(box.left))},
                                              {"top", fmt::format("{:g}", to_tenths(box.top))},
                                              {"title", title},
                                              {"description", description},
                                              {"style", light_style()},
                                              {"body", body}});
}

}  // namespace evade::render::svg
