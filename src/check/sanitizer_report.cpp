// From a sanitizer's report to the line and a sentence. The forms are those of g++ and clang.
#include <fmt/format.h>

#include <algorithm>

#include "check/code.hpp"
#include "check/snippets.hpp"
#include "check/stops.hpp"
#include "check/warnings.hpp"

namespace evade::check {
namespace {

constexpr std::string_view undefined_mark = ": runtime error: ";
constexpr std::string_view address_mark = "ERROR: AddressSanitizer: ";
constexpr const char* out_of_range = "index out of range";

class Reading {
 public:
  Reading(std::string_view errors, const Source& source, const Executable& executable)
      : errors_(errors),
        code_(source),
        executable_(executable),
        place_mark_(executable.file + ':'),
        is_undefined_(!has(errors, address_mark)),
        report_(is_undefined_ ? errors.substr(errors.rfind('\n', errors.find(undefined_mark)) + 1)
                              : after(errors, address_mark)),
        stack_(before(report_, "\n\n")),
        line_(number_at(after(stack_, place_mark_))) {}

  [[nodiscard]] Stop stop() const {
    if (is_undefined_) return undefined_operation(between(report_, undefined_mark, "\n"));
    const std::string_view kind = before(report_, " ");
    if (kind == "ABRT") return aborted();
    if (kind == "stack-overflow") return stack_overflow();
    if (kind == "FPE") return say("division by zero", "divides by zero.");
    if (kind.ends_with("-overflow") || kind.ends_with("-underflow") || kind == "unknown-crash")
      return overflow();
    if (kind == "heap-use-after-free") {
      return say("uses freed memory",
                 fmt::format("{} memory that {} has freed. A vector frees its old memory when it "
                             "grows, so references into it go stale.",
                             verb(), line_after("freed by")));
    }
    if (kind.starts_with("stack-use-after"))
      return say("variable is gone", verb() + " a variable whose block or function has ended.");
    if (has(before(report_, "\n"), "free"))
      return say("bad free", "frees memory that was not allocated, or is free already.");
    if (kind.ends_with("param-overlap"))
      return say("overlapping copy", "copies between two places that overlap.");
    if (has_any(kind, {"negative-size", "requested", "allocator", "calloc"})) return absurd_size();
    return bad_address();
  }

 private:
  [[nodiscard]] Stop say(const char* cause, const std::string& rest) const {
    return stop_at(line_, cause, rest);
  }

  [[nodiscard]] std::string verb() const { return has(stack_, "WRITE") ? "writes" : "reads"; }

  [[nodiscard]] std::string line_after(std::string_view mark) const {
    const std::optional<int> line = number_at(after(between(report_, mark, "\n\n"), place_mark_));
    return line ? fmt::format("line {}", *line) : "your program";
  }

  // The column counts bytes from 1, and only a report of an undefined operation has one.
  [[nodiscard]] std::size_t offset() const {
    const std::size_t column =
        number_at<std::size_t>(after(after(report_, place_mark_), ":")).value_or(1);
    return std::min(code_.start_of(line_.value_or(0)) + column - 1, code_.text().size());
  }

  [[nodiscard]] std::vector<Subscript> names() const {
    return line_ ? code_.names_on(*line_) : std::vector<Subscript>();
  }

  [[nodiscard]] Stop undefined_operation(std::string_view text) const {
    // What the sanitized build puts in a variable, or in new memory, that is given no value.
    if (has_any(text, {"-16843010", "-1431655766", "-1094795586", "-72340172838076674",
                       "load of value 254", "load of value 170", "load of value 190"}))
      return unset_value();
    if (text.starts_with("index ")) return bad_index(text);
    if (has(text, "value-returning")) return missing_return();
    if (has(text, "division by zero")) return say("division by zero", "divides by zero.");
    if (has(text, "null pointer")) return bad_address();
    if (has(text, "signed integer overflow")) {
      return say("integer overflow",
                 fmt::format("works out {}, which does not fit in the type {}.",
                             between(text, "overflow: ", " cannot"), between(text, "type '", "'")));
    }
    if (text.starts_with("shift exponent")) {
      return say("bad shift", fmt::format("shifts by {} bits, which its type does not allow.",
                                          between(text, "exponent ", " ")));
    }
    if (text.starts_with("load of value")) {
      return say("bad bool",
                 "reads a bool that holds neither true nor false. It has no value yet, "
                 "or something else has written over it.");
    }
    return say("undefined behaviour", fmt::format("does something undefined: {:.200}.", text));
  }

  [[nodiscard]] Stop unset_value() const {
    std::string what = "a variable";
    for (const Declaration& array : code_.bare_local_arrays()) {
      for (const Subscript& use : names()) {
        if (use.name == array.declarator.name && offset() >= use.begin && offset() < use.end &&
            has(report_, "load of value"))
          what = "a place of " + introduced(use.name, array.line);
      }
    }
    for (const Warning& warning : read_warnings(executable_.warnings, executable_.file)) {
      if (warning.is_of_unset_variable() && warning.line == line_ && warning.note_line != 0)
        what = introduced(warning.name, warning.note_line);
    }
    return unset_stop(line_, what);
  }

  [[nodiscard]] Stop missing_return() const {
    if (!line_) return missing_return_stop(line_, "");
    const std::string_view name = name_at(std::string_view(code_.text()).substr(offset()));
    return missing_return_stop(code_.end_of_block(*line_),
                               name.empty() ? "" : introduced(name, line_));
  }

  // "index 9 out of bounds for type 'char [9][10]'". g++ points at a bracket, clang at the name.
  [[nodiscard]] Stop bad_index(std::string_view text) const {
    const std::string_view index = between(text, "index ", " ");
    const std::string_view type = between(text, "type '", "'");
    const std::optional<std::uint64_t> size = number_at<std::uint64_t>(after(type, "["));
    const std::string room = size > 0U ? "has " + places(*size) : "has no such place";
    for (const Subscript& use : names()) {
      const std::optional<Declaration> declaration =
          use.indexes.empty() ? std::nullopt : code_.declaration_of(use);
      for (std::size_t level = 0; level < use.indexes.size(); ++level) {
        const auto inner = static_cast<std::size_t>(std::count(type.begin(), type.end(), '['));
        const bool declared =
            declaration && level + inner == declaration->declarator.indexes.size();
        const Subscript::Index& bracket = use.indexes[level];
        if (offset() != bracket.open && offset() != bracket.close &&
            !(offset() == use.begin && declared))
          continue;
        std::string shown = use.name;
        for (const Subscript::Index& one : use.indexes)
          shown += fmt::format("[{}]", &one == &bracket ? index : one.text);
        const auto line = declared ? std::optional(declaration->line) : std::nullopt;
        return say(
            out_of_range,
            fmt::format("{} {}, but {}{} {}.", code_.is_written(use) ? "writes" : "reads", shown,
                        level == 0 ? "" : "each row of ", introduced(use.name, line), room));
      }
    }
    return say(out_of_range, fmt::format("uses index {} of an array that {}.", index, room));
  }

  struct Variable {
    std::string_view name;
    std::optional<int> line;
    bool before_start = false;
  };

  [[nodiscard]] Variable overflowed_variable() const {
    if (const std::string_view local = line_with(report_, "<== Memory access"); !local.empty())
      return {between(local, "'", "'"), number_at(after(local, "(line ")),
              has(local, "underflows")};
    // An address between two global variables is told by both. The nearer one is meant.
    Variable nearest;
    std::uint64_t least = UINT64_MAX;
    for (const std::string_view text : lines_of(report_)) {
      const auto distance = number_at<std::uint64_t>(after(text, " is located "));
      if (!distance || *distance >= least) continue;
      least = *distance;
      nearest = {between(text, "variable '", "'"), number_at(after(text, place_mark_)),
                 has_any(text, {"to the left of", "bytes before"})};
    }
    return nearest;
  }

  [[nodiscard]] Stop overflow() const {
    const Variable variable = overflowed_variable();
    std::string what = introduced(variable.name, variable.line);
    if (name_at(variable.name).empty()) {
      what = has(report_, "allocated by")
                 ? "the memory that " + line_after("allocated by") + " allocates"
                 : "an array";
    }
    const auto size = number_at<std::uint64_t>(after(stack_, " of size ")).value_or(0);
    for (const Subscript& array : code_.names_on(variable.line.value_or(0))) {
      if (array.name != variable.name || array.indexes.empty() || variable.before_start) continue;
      const auto room = code_.value_of(array.indexes.back().text);
      const std::optional<Declaration> declaration = code_.declaration_of(array);
      const bool is_text = declaration && has(declaration->type, "char") && verb() == "writes" &&
                           has_any(stack_, {"scanf", "strcpy", "strcat"});
      if (!is_text || size == 0) break;
      const std::string lack =
          room > 0U && room < size
              ? fmt::format("{}{} has only {} places",
                            array.indexes.size() > 1 ? "each row of " : "", what, *room)
              : what + " ends before that";
      return say("array too small",
                 fmt::format("stores {} letters and the '\\0' that ends a text, which takes {} "
                             "places, but {}.",
                             size - 1, size, lack));
    }
    if (what.ends_with(',')) what.pop_back();
    return say(out_of_range,
               fmt::format("{} {} of {}.", verb(),
                           variable.before_start ? "before the start" : "past the end", what));
  }

  [[nodiscard]] Stop aborted() const {
    const std::string_view claim = after(line_with(errors_, "Assertion '"), "Assertion '");
    if (has_any(claim, {"empty()", "nonempty"})) {
      return say("container is empty",
                 "takes from, or looks into, a queue, stack or other container that is empty.");
    }
    if (has(claim, "size()")) return outside_container();
    if (!claim.empty()) return say("undefined behaviour", "breaks a rule of the C++ library.");
    if (has(errors_, "Assertion `")) return say("failed assertion", "asserts what is not true.");
    const std::string_view thrown = between(errors_, "throwing an instance of '", "'");
    if (has(thrown, "out_of_range"))
      return say(out_of_range, "asks for an index, key or number that is out of range.");
    if (has(thrown, "invalid_argument"))
      return say("not a number", "turns text into a number, but the text is not one.");
    if (has_any(thrown, {"length_error", "bad_a"})) return absurd_size();
    if (thrown.empty()) return say("aborts", "aborts.");
    return say("uncaught exception", fmt::format("throws {:.80}, and nothing catches it.", thrown));
  }

  // The library does not say which index it was, so the container is named only if there is one.
  [[nodiscard]] Stop outside_container() const {
    std::vector<std::string> containers;
    for (const Subscript& use : names()) {
      if (use.indexes.empty()) continue;
      const std::optional<Declaration> found = code_.declaration_of(use);
      if (found && use.indexes.size() <= found->declarator.indexes.size()) continue;
      containers.push_back(introduced(use.name, found ? std::optional(found->line) : std::nullopt) +
                           (use.indexes.size() > 1 ? " or one of its rows" : ""));
    }
    const bool is_one = !containers.empty() &&
                        std::equal(containers.begin() + 1, containers.end(), containers.begin());
    std::string what = is_one ? containers[0] : "a vector or string";
    if (what.ends_with(',')) what.pop_back();
    return say(vague_index_cause,
               fmt::format("uses an index that is outside {}. The places run from 0 "
                           "to one less than the size.",
                           what));
  }

  [[nodiscard]] Stop stack_overflow() const {
    if (!has(stack_, "#50 "))
      return say("stack overflow", "declares more than the stack holds. Make large arrays global.");
    // The innermost frame is wherever the stack happened to end; the later ones are the calls.
    return stop_at(number_at(after(after(stack_, "#20 "), place_mark_)), "recursion too deep",
                   "makes calls that go deeper than the stack holds. Check that the recursion "
                   "always ends.");
  }

  [[nodiscard]] Stop absurd_size() const {
    return say("absurd size", "asks for an amount of memory that is negative, or far too large.");
  }

  [[nodiscard]] Stop bad_address() const {
    if (has(stack_, "scanf")) {
      return say("bad address",
                 "gives scanf something that is no place to store a value. A number "
                 "needs & before its name.");
    }
    if (has_any(stack_, {"null pointer", "zero page"}))
      return say("null pointer", "uses a pointer that is null.");
    return say(vague_index_cause,
               "uses memory that is not the program's own, through an index that "
               "is far out of range or a pointer that has no value.");
  }

  std::string_view errors_;
  Code code_;
  const Executable& executable_;
  std::string place_mark_;  // what comes before the number of a line of the source
  bool is_undefined_;       // from UndefinedBehaviorSanitizer, and not AddressSanitizer
  std::string_view report_;
  std::string_view stack_;  // the report's first paragraph, with the calls that led there
  std::optional<int> line_;
};

}  // namespace

std::string sanitizer_report_kind(std::string_view errors) {
  if (has(errors, address_mark)) return std::string(between(errors, address_mark, " "));
  if (!has(errors, undefined_mark)) return "";
  return std::string(before(line_with(errors, undefined_mark), undefined_mark));
}

std::optional<Stop> read_sanitizer_report(std::string_view errors, const Source& source,
                                          const Executable& executable) {
  if (sanitizer_report_kind(errors).empty()) return std::nullopt;
  return Reading(errors, source, executable).stop();
}

}  // namespace evade::check
