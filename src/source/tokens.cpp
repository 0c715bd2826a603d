#include "source/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "text/snippets.hpp"

namespace evade::syntax {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view symbols = "<<= >>= <= >= == != += -= *= /= %= &= |= ^= << >> ->";
constexpr std::string_view python_symbols = "//= **= // ** :=";
constexpr std::string_view other_symbols = ">>> && || ++ -- ::";

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool ends_line(char c) { return c == '\n' || c == '\r'; }

bool is_letter(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return byte >= 0x80 || std::isalnum(byte) != 0 || c == '_' || c == '$';
}

}  // namespace

bool is_one_of(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (std::size_t at = 0; (at = words.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

std::string_view header_in(const Token& directive) {
  const std::string_view rest = trimmed(after(directive.text, "include"));
  if (trimmed(between(directive.text, "#", "include")).empty() &&
      (rest.starts_with('<') || rest.starts_with('"')))
    return rest.substr(1, rest.find_first_of(">\"", 1) - 1);
  return "";
}

Tokens::Tokens(std::string file, Language file_language)
    : text(std::move(file)), language(file_language), code_(text.size(), ' ') {
  line_begins_.push_back(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n'))
      line_begins_.push_back(at + 1);
  }
  scan();
  pair_brackets();
  for (const Token& token : tokens_) code_.replace(token.begin, token.text.size(), token.text);
  std::replace_if(code_.begin(), code_.end(), ends_line, ' ');
}

const Token& Tokens::operator[](std::size_t index) const {
  return tokens_[std::min(index, tokens_.size() - 1)];
}

std::span<const Token> Tokens::leading_includes() const {
  const auto leads = [&](const Token& directive) {
    const std::string_view header = header_in(directive);
    return directive.begin < tokens_[0].begin && !header.empty() && *(header.data() - 1) == '<';
  };
  return {directives_.begin(), std::ranges::find_if_not(directives_, leads)};
}

std::string_view Tokens::code(std::size_t begin, std::size_t end) const {
  return std::string_view(code_).substr(begin, end - begin);
}

int Tokens::line_at(std::size_t byte) const {
  const auto next = std::upper_bound(line_begins_.begin() + 1, line_begins_.end(), byte);
  return static_cast<int>(next - line_begins_.begin());
}

std::size_t Tokens::line_begin(int line) const {
  return line_begins_.at(static_cast<std::size_t>(line - 1));
}

std::string_view Tokens::line_text(int line) const {
  const std::string_view rest = std::string_view(text).substr(line_begin(line));
  return rest.substr(0, rest.find_first_of("\r\n"));
}

std::string_view Tokens::indent(int line) const {
  return line_text(line).substr(0, line_text(line).find_first_not_of(" \t"));
}

// Past one blank, comment or escaped line ending; or just `at`, if there is none.
std::size_t Tokens::past_gap(std::size_t at) const {
  const std::string_view rest = std::string_view(text).substr(at);
  const bool python = language == Language::python;
  if (rest.starts_with(python ? "#" : "//")) {
    // In C and C++, a backslash takes in the next line.
    while (at < text.size() && !ends_line(text[at]))
      at = text[at] == '\\' && is_native() ? std::max(past_gap(at), at + 1) : at + 1;
    return at;
  }
  if (!python && rest.starts_with("/*"))
    return std::min(text.find("*/", at + 2), text.size() - 2) + 2;
  if (rest.starts_with("\\\r\n")) return at + 3;
  if (rest.starts_with("\\\n") || rest.starts_with("\\\r")) return at + 2;
  const bool blank = static_cast<unsigned char>(rest[0]) <= ' ' && !ends_line(rest[0]);
  return blank ? at + 1 : at;
}

std::size_t Tokens::past_line(std::size_t at) const {
  while (at < text.size() && !ends_line(text[at])) at = std::max(past_gap(at), at + 1);
  return at;
}

std::size_t Tokens::past_quotes(std::size_t at) const {
  const std::string triple(3, text[at]);
  const bool long_text = !is_native() && text.compare(at, 3, triple) == 0;
  const std::string quote = long_text ? triple : triple.substr(2);
  for (at += quote.size(); at < text.size(); at += text[at] == '\\' ? 2U : 1U) {
    if (text.compare(at, quote.size(), quote) == 0) return at + quote.size();
    if (!long_text && ends_line(text[at])) return at;
  }
  return text.size();
}

Token Tokens::token_at(std::size_t at) const {
  const auto up_to = [&](Token::Kind kind, std::size_t end) {
    return Token{kind, std::string_view(text).substr(at, end - at), at};
  };
  std::size_t end = at;
  if (is_digit(text[at]) || (text[at] == '.' && is_digit(text[at + 1]))) {
    const auto is_exponents_sign = [&] {
      return (text[end] == '-' || text[end] == '+') && (text[end - 1] | ' ') == 'e' &&
             (text[at + 1] | ' ') != 'x';
    };
    while (is_letter(text[end]) || text[end] == '.' || is_exponents_sign() ||
           (text[end] == '\'' && is_digit(text[end + 1])))
      ++end;
    return up_to(Token::Kind::number, end);
  }
  while (is_letter(text[end])) ++end;
  const bool prefix =
      end == at || is_one_of(up_to(Token::Kind::name, end).text, "r b f u rb br fr L R");
  if (prefix && (text[end] == '"' || text[end] == '\''))
    return up_to(Token::Kind::text, past_quotes(end));
  if (end != at) return up_to(Token::Kind::name, end);
  for (const std::size_t length : {3U, 2U}) {
    const Token symbol = up_to(Token::Kind::symbol, at + length);
    if (symbol.text.find(' ') == std::string_view::npos &&
        (is_one_of(symbol.text, symbols) ||
         is_one_of(symbol.text, language == Language::python ? python_symbols : other_symbols)))
      return symbol;
  }
  return up_to(Token::Kind::symbol, at + 1);
}

void Tokens::scan() {
  bool in_macro = false;
  int open_brackets = 0;
  const auto end_line = [&](std::size_t at) { tokens_.push_back({Token::Kind::line_end, "", at}); };
  for (std::size_t at = line_begins_[0]; at < text.size();) {
    if (past_gap(at) != at) {
      at = past_gap(at);
    } else if (ends_line(text[at])) {
      const bool ends_statement = language == Language::python && open_brackets <= 0 &&
                                  !tokens_.empty() && tokens_.back().kind != Token::Kind::line_end;
      if (std::exchange(in_macro, false) || ends_statement) end_line(at);
      ++at;
    } else if (text[at] == '#' && !in_macro) {
      const std::size_t word = std::min(text.find_first_not_of(" \t", at + 1), text.size());
      in_macro = text.compare(word, 6, "define") == 0;
      const std::size_t end = in_macro ? word + 6 : past_line(at);
      (in_macro ? tokens_ : directives_)
          .push_back({in_macro ? Token::Kind::define : Token::Kind::directive,
                      std::string_view(text).substr(at, end - at), at});
      at = end;
    } else {
      tokens_.push_back(token_at(at));
      if (is_one_of(tokens_.back().text, "( [ {")) ++open_brackets;
      if (is_one_of(tokens_.back().text, ") ] }")) --open_brackets;
      at = tokens_.back().end();
    }
  }
  end_line(text.size());
}

void Tokens::pair_brackets() {
  std::vector<std::size_t> open;
  std::vector<std::size_t> outside_macro;
  Token* macro = nullptr;
  for (std::size_t index = 0; index < tokens_.size(); ++index) {
    Token& token = tokens_[index];
    if (token.kind == Token::Kind::define) {
      macro = &token;
      outside_macro = std::exchange(open, {});
    } else if (token.kind == Token::Kind::line_end && macro != nullptr) {
      std::exchange(macro, nullptr)->partner = index;
      open = std::exchange(outside_macro, {});
    } else if (is_one_of(token.text, "( [ {")) {
      open.push_back(index);
    } else if (!open.empty() &&
               is_one_of(std::string(tokens_[open.back()].text).append(token.text), "() [] {}")) {
      tokens_[open.back()].partner = index;
      open.pop_back();
    }
  }
}

}  // namespace evade::syntax
