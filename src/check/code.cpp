#include "check/code.hpp"

#include <algorithm>

#include "check/snippets.hpp"

namespace evade::check {
namespace {

constexpr std::size_t nowhere = std::string::npos;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_plain_type(std::string_view word) {
  return is_one_of(word, {"bool", "char", "short", "int", "long", "unsigned", "float", "double"});
}

// The length of the comment or quoted text that `rest` starts with; 0 if it starts with neither.
std::size_t length_of_aside(std::string_view rest, Language language) {
  if (rest.starts_with(language == Language::python ? "#" : "//")) return before(rest, "\n").size();
  if (language != Language::python && rest.starts_with("/*"))
    return std::min(rest.size(), before(rest.substr(2), "*/").size() + 4);
  if (rest[0] != '"' && rest[0] != '\'') return 0;
  for (std::size_t i = 1; i < rest.size() && rest[i] != '\n'; i += rest[i] == '\\' ? 2U : 1U) {
    if (rest[i] == rest[0]) return i + 1;
  }
  return 0;
}

// The type that a statement starts with, as "const int " of "const int a = 1, b;". Empty if the
// statement declares nothing.
std::string_view type_in(std::string_view statement) {
  const std::string_view first = name_at(statement);
  if (first.empty() || is_one_of(first, {"return", "else", "do", "case", "delete", "new", "not"}))
    return {};
  // After any other word, `*` and `&` are more likely to be operators.
  const bool sure = is_plain_type(first) || is_one_of(first, {"const", "vector", "string", "std"});
  std::size_t last_name = 0;
  int angles = 0;
  for (std::size_t i = first.size(); i < statement.size(); ++i) {
    const char letter = statement[i];
    if (letter == '<' || (letter == '>' && angles > 0)) {
      angles += letter == '<' ? 1 : -1;
    } else if (angles == 0 && is_in_name(letter)) {
      if (!is_in_name(statement[i - 1]) && statement[i - 1] != ':') last_name = i;
    } else if (angles == 0 && !has(sure ? " \t\r\n:*&" : " \t\r\n:", {&letter, 1})) {
      break;
    }
  }
  return statement.substr(0, last_name);
}

}  // namespace

std::string without_comments(const Source& source, bool or_quotes) {
  std::string text = source.text;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = length_of_aside(std::string_view(text).substr(at), source.language);
    const bool blank = or_quotes || (text[at] != '"' && text[at] != '\'');
    for (std::size_t i = at; blank && i < at + length; ++i) {
      if (text[i] != '\n') text[i] = ' ';
    }
    at += std::max<std::size_t>(length, 1);
  }
  return text;
}

std::size_t Code::start_of(int line) const {
  std::size_t at = 0;
  for (; line > 1 && at < text_.size(); --line)
    at = std::min(text_.find('\n', at), text_.size() - 1) + 1;
  return at;
}

std::string_view Code::up_to(std::size_t offset) const {
  return trimmed(std::string_view(text_).substr(0, offset));
}

std::string_view Code::from(std::size_t offset) const {
  return trimmed(std::string_view(text_).substr(std::min(offset, text_.size())));
}

std::size_t Code::closing(std::size_t open) const {
  int depth = 0;
  for (std::size_t at = open; (at = text_.find_first_of("([{}])", at)) != nowhere; ++at) {
    depth += has("([{", {&text_[at], 1}) ? 1 : -1;
    if (depth == 0) return at;
  }
  return text_.size();
}

// The nearest of `stops` before the offset that is in no brackets that close before the offset.
std::size_t Code::opening_before(std::size_t offset, std::string_view stops) const {
  if (offset > text_.size()) return nowhere;
  for (int depth = 0; offset-- > 0;) {
    const std::string_view letter(&text_[offset], 1);
    if (depth == 0 && has(stops, letter)) return offset;
    if (has(")]}", letter)) ++depth;
    if (has("([{", letter) && depth > 0) --depth;
  }
  return nowhere;
}

std::vector<Subscript> Code::names_between(std::size_t begin, std::size_t end) const {
  std::vector<Subscript> names;
  for (std::size_t at = begin; at < end;) {
    const std::string_view name = name_at(std::string_view(text_).substr(at));
    if (!name.empty() && !number_at(name)) {
      Subscript found{std::string(name), at, at + name.size()};
      while (from(found.end).starts_with('[')) {
        const std::size_t open = text_.find('[', found.end);
        const std::size_t close = closing(open);
        found.indexes.push_back({open, close, text_.substr(open + 1, close - open - 1)});
        found.end = close + 1;
      }
      names.push_back(std::move(found));
    }
    at += std::max<std::size_t>(name.size(), 1);
  }
  return names;
}

std::vector<Subscript> Code::names_on(int line) const {
  const std::size_t start = start_of(line);
  return names_between(start, std::min(text_.find('\n', start), text_.size()));
}

bool Code::is_written(const Subscript& use) const {
  const std::string_view next = from(use.end).substr(0, 2);
  const std::string_view earlier = up_to(use.begin);
  return (next.starts_with('=') && next != "==") ||
         is_one_of(next, {"++", "--", "+=", "-=", "*=", "|=", "&=", "^="}) ||
         earlier.ends_with(">>") || earlier.ends_with("++") ||
         (earlier.ends_with('&') && !earlier.ends_with("&&"));
}

std::optional<Declaration> Code::as_declaration(const Subscript& name) const {
  const std::size_t opening = opening_before(name.begin, ";{}([#");
  const char opener = opening == nowhere ? ';' : text_[opening];
  const std::size_t start = opener == '#' ? text_.find('\n', opening) : opening + 1;
  if (start > name.begin || opener == '[') return std::nullopt;
  const std::string_view head = trimmed(std::string_view(text_).substr(start, name.begin - start));
  const std::string_view type = type_in(from(start));
  // As in `int a[] = {1}, b[2];` and `struct {...} guns[9];`.
  const bool after_braces =
      opener == '}' && (head == "," || (head.empty() && from(name.end).starts_with(';')));
  const bool is_first = !type.empty() && trimmed(type) == head;
  const bool is_later = !type.empty() && (opener == '(' ? has(head, ",") : head.ends_with(','));
  if (!after_braces && !is_first && !is_later) return std::nullopt;
  return Declaration{name, line_at(text_, name.begin), std::string(type), opener == '('};
}

std::optional<Declaration> Code::declaration_of(const Subscript& use) const {
  const bool is_member = up_to(use.begin).ends_with('.') || up_to(use.begin).ends_with("->");
  const std::vector<Subscript> names = names_between(0, use.begin + 1);
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    if (name->name != use.name) continue;
    std::optional<Declaration> found = as_declaration(*name);
    if (!found) continue;
    const std::size_t block =
        found->is_parameter ? text_.find('{', name->end) : opening_before(name->begin, "{");
    if (is_member || block == nowhere || closing(block) > use.begin) return found;
  }
  return std::nullopt;
}

std::optional<std::uint64_t> Code::value_of(std::string_view size) const {
  for (const Subscript& name : names_between(0, text_.size())) {
    if (name.name != trimmed(size)) continue;
    const std::string_view rest = from(name.end).substr(from(name.end).starts_with('=') ? 1 : 0);
    size = rest.substr(0, rest.find_first_of(",;\n"));
    break;
  }
  size = trimmed(size);
  return name_at(size) == size ? number_at<std::uint64_t>(size) : std::nullopt;
}

std::vector<Declaration> Code::bare_local_arrays() const {
  std::vector<Declaration> arrays;
  for (const Subscript& name : names_between(0, text_.size())) {
    const std::string_view next = from(name.end);
    if (name.indexes.empty() || !(next.starts_with(';') || next.starts_with(','))) continue;
    const std::optional<Declaration> found = as_declaration(name);
    if (!found || found->is_parameter || !is_plain_type(name_at(found->type))) continue;
    const std::size_t block = opening_before(name.begin, "{");
    if (block != nowhere && (up_to(block).ends_with(')') || up_to(block).ends_with("else")))
      arrays.push_back(*found);
  }
  return arrays;
}

std::string Code::function_ending_at(std::size_t brace) const {
  const std::size_t parameters = opening_before(text_.rfind(')', opening_before(brace, "{")), "(");
  std::string name;
  for (const Subscript& one : names_on(line_at(text_, parameters))) {
    if (one.begin < parameters) name = one.name;
  }
  return name;
}

int Code::end_of_block(int line) const {
  const std::size_t open = text_.find('{', start_of(line));
  return open == nowhere ? line : line_at(text_, closing(open));
}

}  // namespace evade::check
