#include "render/assets.hpp"

#include <algorithm>
#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

namespace evade {

std::string fill_template(std::string_view path, const std::map<std::string, std::string>& values) {
  kainjow::mustache::data data;
  for (const auto& [name, value] : values) data.set(name, value);
  kainjow::mustache::mustache page{std::string(asset(path))};
  page.set_custom_escape(escape_markup);
  return page.render(data);
}

std::string escape_markup(const std::string& text) {
  return kainjow::mustache::html_escape(printable(text));
}

std::string printable(const std::string& text) {
  using nlohmann::json;
  auto valid = json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace))
                   .get<std::string>();
  std::ranges::replace_if(
      valid, [](unsigned char c) { return (c < ' ' && c != '\n' && c != '\t') || c == '\x7F'; },
      '?');
  return valid;
}

}  // namespace evade
