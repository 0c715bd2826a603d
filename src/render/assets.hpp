#pragma once

#include <map>
#include <string>
#include <string_view>

namespace evade {

// A file that the build put into the program, by its folder and name. Defined by the build.
std::string_view asset(std::string_view path);

// Fills such a file as a Mustache template. `{{name}}` is escaped for HTML; `{{{name}}}` is not.
std::string fill_template(std::string_view path, const std::map<std::string, std::string>& values);

// Any bytes as text that is safe in HTML or XML.
std::string escape_markup(const std::string& text);

// Any bytes as UTF-8 that is safe for a terminal: control characters other than tab and newline,
// and those that reorder text or cannot be seen, become `?`.
std::string printable(const std::string& text);

}  // namespace evade
