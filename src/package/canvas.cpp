#include "package/canvas.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_easy_font.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <new>

namespace evade::package {

Canvas::Canvas(int height)
    : height_(height), pixels_(static_cast<std::size_t>(height) * width, colour::white) {}

template <class Covered>
void Canvas::paint(Point least, Point most, Colour colour, Covered covered) {
  for (int y = std::max(0, static_cast<int>(least.y)); y < most.y && y < height_; ++y) {
    for (int x = std::max(0, static_cast<int>(least.x)); x < most.x && x < width; ++x) {
      const double share = std::clamp(covered(Point{x + 0.5, y + 0.5}), 0.0, 1.0);
      const int index = y * width + x;
      Colour& pixel = pixels_[static_cast<std::size_t>(index)];
      for (std::size_t i = 0; i < pixel.size(); ++i)
        pixel[i] = static_cast<std::uint8_t>(pixel[i] + (colour[i] - pixel[i]) * share);
    }
  }
}

void Canvas::tile(Point centre, int side, Colour colour) {
  const auto fill = [&](double half, Colour with) {
    paint({centre.x - half, centre.y - half}, {centre.x + half, centre.y + half}, with,
          [](Point) { return 1.0; });
  };
  fill(side / 2.0 + 1, colour::faint);
  fill(side / 2.0 - 1, colour);
}

void Canvas::disc(Point centre, double radius, Colour colour) {
  line(centre, centre, 2 * radius, colour);
}

void Canvas::line(Point from, Point to, double thickness, Colour colour) {
  const Point way{to.x - from.x, to.y - from.y};
  const double length_squared = std::max(way.x * way.x + way.y * way.y, 1.0);
  paint({std::min(from.x, to.x) - thickness, std::min(from.y, to.y) - thickness},
        {std::max(from.x, to.x) + thickness, std::max(from.y, to.y) + thickness}, colour,
        [&](Point pixel) {
          const Point off{pixel.x - from.x, pixel.y - from.y};
          const double along =
              std::clamp((off.x * way.x + off.y * way.y) / length_squared, 0.0, 1.0);
          const double distance = std::hypot(off.x - along * way.x, off.y - along * way.y);
          return (thickness + 1) / 2 - distance;
        });
}

void Canvas::arrow(Point from, Point to, Colour colour) {
  constexpr double thickness = 4;
  constexpr double barb = 12;
  line(from, to, thickness, colour);
  const double back = std::atan2(from.y - to.y, from.x - to.x);
  for (const double angle : {back - 0.5, back + 0.5})
    line(to, {to.x + barb * std::cos(angle), to.y + barb * std::sin(angle)}, thickness, colour);
}

void Canvas::text(Point centre, std::string ascii, Colour colour) {
  // The font gives each letter as thin rectangles, 7 units high in all.
  struct Corner {
    float x, y, z, colour;
  };
  constexpr double scale = 3;
  constexpr std::size_t most_strokes_in_a_letter = 16;
  std::vector<std::array<Corner, 4>> strokes(ascii.size() * most_strokes_in_a_letter);
  const int count = stb_easy_font_print(0, 0, ascii.data(), nullptr, strokes.data(),
                                        static_cast<int>(strokes.size() * sizeof strokes[0]));
  strokes.resize(static_cast<std::size_t>(count));
  const Point origin{centre.x - scale * (stb_easy_font_width(ascii.data()) - 1) / 2,
                     centre.y - scale * 3.5};
  const auto place = [&](const Corner& corner, double inward) {
    return Point{origin.x + scale * (corner.x + inward), origin.y + scale * (corner.y + inward)};
  };
  for (const auto& corners : strokes)
    line(place(corners[0], 0.5), place(corners[2], -0.5), scale * 1.2, colour);
}

std::string Canvas::png() const {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<char*>(data), static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, width, height_, 3, pixels_.data(), 0) == 0)
    throw std::bad_alloc();
  return bytes;
}

}  // namespace evade::package
