// Just enough drawing for a statement's figure, which is a PNG because LaTeX takes no SVG.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace evade::package {

using Colour = std::array<std::uint8_t, 3>;

namespace colour {
constexpr Colour white{255, 255, 255};
constexpr Colour pale{236, 240, 247};
constexpr Colour faint{205, 209, 217};
constexpr Colour ink{35, 40, 52};
constexpr Colour blue{28, 98, 196};
constexpr Colour red{200, 36, 52};
constexpr Colour green{176, 222, 150};
constexpr Colour orange{245, 160, 80};
}  // namespace colour

// In pixels from the top left.
struct Point {
  double x, y;
};

class Canvas {
 public:
  static constexpr int width = 1280;

  explicit Canvas(int height);

  // A square with a faint edge. All of these are placed by their centres.
  void tile(Point centre, int side, Colour colour);
  void disc(Point centre, double radius, Colour colour);
  void line(Point from, Point to, double thickness, Colour colour);
  void arrow(Point from, Point to, Colour colour);
  void text(Point centre, std::string ascii, Colour colour);

  [[nodiscard]] std::string png() const;

 private:
  // Paints the pixels between two corners, each by the share of it, 0 to 1, that `covered` gives.
  template <class Covered>
  void paint(Point least, Point most, Colour colour, Covered covered);

  int height_;
  std::vector<Colour> pixels_;
};

}  // namespace evade::package
