#include "render/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "render/assets.hpp"
#include "render/styled_text.hpp"

namespace evade::render {
namespace {

constexpr const char* font = R"(font-family="Helvetica, Arial, 'Liberation Sans', sans-serif")";

std::vector<const Drawing::Layer*> back_to_front(const Drawing& drawing) {
  std::vector<const Drawing::Layer*> layers;
  for (const Drawing::Layer& layer : drawing.layers) layers.push_back(&layer);
  std::ranges::stable_sort(layers, {}, &Drawing::Layer::depth);
  return layers;
}

// Sets a picture out from the top down, in pixels.
class Sheet {
 public:
  explicit Sheet(double width)
      : width_(width),
        zoom_(std::max(1.0, width / 1400)),
        margin_(std::round(24 * zoom_)),
        y_(margin_) {}

  [[nodiscard]] double zoom() const { return zoom_; }
  [[nodiscard]] double margin() const { return margin_; }

  void add_text(const std::string& text, double size, const char* style) {
    size *= zoom_;
    // An SVG file cannot measure its text, so a generous width for each letter stands in.
    for (const std::string& line : wrap(text, static_cast<std::size_t>(width_ / (0.5 * size)))) {
      y_ += 1.4 * size;
      svg_ += fmt::format(R"(<text x="{}" y="{:.0f}" font-size="{:.0f}" {}>{}</text>)", margin_,
                          y_ - 0.4 * size, size, style, escape_markup(line)) +
              '\n';
    }
  }

  void add_legend(const std::vector<Drawing::Key>& legend) {
    double x = 0;
    y_ += 12 * zoom_;
    for (const Drawing::Key& key : legend) {
      const double width = (44 + 6.6 * static_cast<double>(key.label.size())) * zoom_;
      if (x + width > width_ + 16) {
        x = 0;
        y_ += 28 * zoom_;
      }
      svg_ +=
          fmt::format(
              R"svg(<g transform="translate({:.0f} {:.0f}) scale({:.2f})">{}<text x="13" y="7.3" font-size="6.5">{}</text></g>)svg",
              margin_ + x, y_, 2 * zoom_, key.svg, key.label) +
          '\n';
      x += width;
    }
    y_ += 20 * zoom_;
  }

  // Returns the top of a new row of panels.
  double add_row(double height) {
    y_ += 44 * zoom_ + height;
    return y_ - height;
  }

  void add(const std::string& svg) { svg_ += svg; }

  [[nodiscard]] std::string finish(const Drawing& drawing) const {
    return fill_template("render/picture.svg",
                         {{"width", fmt::format("{:.0f}", width_ + 2 * margin_)},
                          {"height", fmt::format("{:.0f}", y_ + margin_)},
                          {"font", font},
                          {"ink", colour::ink},
                          {"paper", colour::paper},
                          {"faint", colour::faint},
                          {"title", drawing.title},
                          {"summary", drawing.summary},
                          {"definitions", drawing.definitions},
                          {"body", svg_}});
  }

 private:
  double width_;
  double zoom_;  // keeps words readable when a wide picture is shrunk to fit
  double margin_;
  double y_;
  std::string svg_;
};

}  // namespace

std::string as_picture(const Drawing& drawing) {
  const double scale = std::clamp(220 / std::max(drawing.width, drawing.height), 0.6, 3.0);
  const double gap = std::max(24.0, drawing.width * scale / 12);
  const double pitch = std::max(drawing.width * scale, 130.0) + gap;
  const auto panels = static_cast<double>(drawing.panels.size());
  const double most_across = std::max(
      std::floor(1100 / pitch), std::ceil(std::sqrt(panels * drawing.height * scale / pitch)));
  const auto across = static_cast<std::size_t>(std::ceil(panels / std::ceil(panels / most_across)));

  Sheet sheet(std::max(static_cast<double>(across) * pitch - gap, 520.0));
  sheet.add_text(drawing.title, 20, R"(font-weight="bold")");
  sheet.add_text(drawing.summary, 14, "");
  sheet.add_legend(drawing.legend);

  const std::vector<const Drawing::Layer*> layers = back_to_front(drawing);
  double top = 0;
  for (std::size_t i = 0; i < drawing.panels.size(); ++i) {
    const std::size_t first = i == 0 ? 0 : drawing.panels[i - 1].last_frame + 1;
    const std::size_t last = drawing.panels[i].last_frame;
    if (i % across == 0) top = sheet.add_row(drawing.height * scale);
    sheet.add(fmt::format(
        R"svg(<g class="panel" transform="translate({:.0f} {:.0f})"><text y="-8" font-size="{:.0f}" font-weight="bold">{}</text><g transform="scale({:.3f}) translate({:.1f} {:.1f})">)svg",
        sheet.margin() + static_cast<double>(i % across) * pitch, top,
        std::min(13 * sheet.zoom(), pitch / 13), drawing.panels[i].heading, scale, -drawing.left,
        -drawing.top));
    for (const Drawing::Layer* layer : layers) {
      if (layer->first_frame <= last &&
          (layer->last_frame >= last || (layer->trail && layer->first_frame >= first)))
        sheet.add(layer->svg);
    }
    sheet.add("</g></g>\n");
  }
  return sheet.finish(drawing);
}

std::string as_page(const Drawing& drawing) {
  std::string layers;
  for (const Drawing::Layer* layer : back_to_front(drawing)) {
    layers += fmt::format(R"(<g data-first="{}" data-last="{}"{}>{}</g>)", layer->first_frame,
                          std::min(layer->last_frame, drawing.captions.size() - 1),
                          layer->first_frame == 0 ? "" : R"( display="none")", layer->svg) +
              '\n';
  }
  std::string captions;
  for (const std::string& caption : drawing.captions)
    captions += "<li>" + escape_markup(caption) + "</li>\n";
  std::string legend;
  for (const Drawing::Key& key : drawing.legend) {
    legend += fmt::format(R"(<li><svg viewBox="-1 -1 12 12" aria-hidden="true">{}</svg>{}</li>)",
                          key.svg, key.label) +
              '\n';
  }
  return fill_template("render/replay.html",
                       {{"title", drawing.title},
                        {"summary", drawing.summary},
                        {"style", std::string(asset("render/replay.css"))},
                        {"script", std::string(asset("render/replay.js"))},
                        {"view_box", fmt::format("{:.1f} {:.1f} {:.1f} {:.1f}", drawing.left,
                                                 drawing.top, drawing.width, drawing.height)},
                        {"font", font},
                        {"paper", colour::paper},
                        {"definitions", drawing.definitions},
                        {"layers", layers},
                        {"captions", captions},
                        {"last_frame", std::to_string(drawing.captions.size() - 1)},
                        {"legend", legend}});
}

}  // namespace evade::render
