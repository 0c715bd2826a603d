#include "check/advice.hpp"

#include <fmt/format.h>

#include "check/code.hpp"
#include "check/snippets.hpp"

namespace evade::check {
namespace {

enum class Seen { in_c_or_cpp, in_errors };

struct Advice {
  Seen where;
  std::vector<std::string_view> signs;  // in the code, these are sought with all blanks taken out
  const char* text;
};

const std::vector<Advice>& table() {
  using enum Seen;
  static const std::vector<Advice> rows{
      {in_c_or_cpp,
       {"conio.h"},
       "conio.h is only for Windows: remove it, and any getch() or clrscr()."},
      {in_c_or_cpp,
       {"stdafx.h", "\"pch.h"},
       "stdafx.h and pch.h belong to a Visual Studio project: remove that #include."},
      {in_c_or_cpp, {"<windows.h", "<Windows.h"}, "windows.h is only for Windows: remove it."},
      {in_c_or_cpp,
       {"iostream.h"},
       "iostream.h is long gone: write #include <iostream> and using namespace std;"},
      {in_c_or_cpp,
       {"scanf_s(", "gets_s(", "printf_s("},
       "scanf_s and its kin are only in Visual C++: use scanf, without the sizes."},
      {in_c_or_cpp, {"__int64"}, "__int64 is only for Windows: write long long."},
      {in_c_or_cpp, {"%I64"}, "%I64d is only for Windows: write %lld for a long long."},
      {in_c_or_cpp, {"voidmain("}, "void main is not standard: write int main, and return 0."},
      {in_c_or_cpp,
       {"system(\"pause", "system(\"PAUSE"},
       "Remove system(\"pause\"): nobody presses a key on a judge, and some forbid the call."},
      {in_errors,
       {"Missing parentheses in call to 'print'", "'raw_input' is not", "'xrange' is not"},
       "This is Python 2, but it is run as Python 3: write print(...), input() and range(...)."},
      {in_errors,
       {"unmappable character", "\\ufeff", "null character", "null bytes", "Non-UTF-8",
        "can't decode", "missing encoding declaration", "UTF-16", "stray '\\377'"},
       "The file's encoding is in the way: save it as plain UTF-8, with no byte-order mark."},
      {in_errors,
       {"stray '\\", "extended character", "invalid character", "invalid non-printable",
        "illegal character: '\\u", "Unicode character", "\\U0000", "suffix \"\xEF\xBC"},
       "The code has a character that is not ASCII, such as a full-width semicolon or a curly "
       "quote: type it again, and save the file as plain UTF-8."},
  };
  return rows;
}

}  // namespace

std::vector<std::string> advice_on(const Source& source, std::string_view errors) {
  std::string code = source.is_native() ? without_comments(source) : "";
  std::erase_if(code, [](char letter) { return letter == ' ' || letter == '\t'; });
  // A source that tests for Windows keeps such habits to Windows.
  if (has_any(code, {"WIN32", "_MSC_VER"})) code.clear();
  std::vector<std::string> lines;
  for (const Advice& row : table()) {
    const std::string_view text = row.where == Seen::in_errors ? errors : code;
    if (std::none_of(row.signs.begin(), row.signs.end(),
                     [&](std::string_view sign) { return has(text, sign); }))
      continue;
    lines.emplace_back(row.text);
    if (row.where == Seen::in_errors) break;  // One cause brings many errors.
  }
  return lines;
}

std::string remark_on_standard(const Source& source, const Executable& executable) {
  const std::string usual = usual_standard(source.language);
  if (!source.is_native() || executable.standard == usual) return "";
  const auto name_of = [](std::string_view standard) {
    return fmt::format("C{}", after(standard, "gnu"));
  };
  return fmt::format(
      "Your source does not compile as {}, so it was built as {}. A judge must offer that standard "
      "too.",
      name_of(usual), name_of(executable.standard));
}

std::string remark_on_cpp98(const Source& source, const Site& site) {
  if (source.language != Language::cpp) return "";
  const char* const refusal = "POJ will not compile this";
  if (has(without_comments(source), "bits/stdc++.h"))
    return fmt::format("{}: it lacks bits/stdc++.h, and has only C++98.", refusal);
  std::string messages;
  std::string file;
  try {
    const Executable built = build_native(source, "gnu++98", {"-fsyntax-only"}, "c++98", site);
    // The compiler lets some newer C++ pass, with a warning that names its standard.
    messages = line_with(built.warnings, has(built.warnings, "c++1") ? "c++1" : "c++2");
    file = built.file;
    if (messages.empty()) return "";
  } catch (const CompileError& error) {
    messages = error.messages;
    file = error.file;
  }
  const std::optional<int> line = number_at(after(line_with(messages, ": error"), file + ':'));
  const std::optional<int> first = line ? line : number_at(after(messages, file + ':'));
  return fmt::format("{}: it has only C++98, and {} needs something newer.", refusal,
                     first ? fmt::format("line {}", *first) : "your source");
}

}  // namespace evade::check
