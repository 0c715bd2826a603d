// A statement is written once, as HTML, and turned into what each format wants.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "package/package.hpp"

namespace evade::package {

// What the description calls its figure.
constexpr std::string_view figure_name = "figure.png";

// Fills the template at this asset's path, and cuts it into parts at its three headings.
Statement statement_from(std::string_view path, std::map<std::string, std::string> values,
                         std::string figure);

std::string as_latex(const Problem& problem);

// One page that needs no other file.
std::string as_html(const Problem& problem);

std::string base64(std::string_view bytes);

}  // namespace evade::package
