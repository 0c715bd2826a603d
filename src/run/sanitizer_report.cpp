// From a sanitizer's report to a stop. The forms are those of g++ and clang.
#include <algorithm>
#include <csignal>

#include "run/declarations.hpp"
#include "run/reports.hpp"
#include "run/warnings.hpp"
#include "text/snippets.hpp"

namespace evade {
namespace {

constexpr std::string_view undefined_mark = ": runtime error: ";
constexpr std::string_view address_mark = "ERROR: AddressSanitizer: ";

// `scanf("%d", &a[i])` and `cin >> a[i]` write too.
bool is_stored_in(const syntax::Node& entry) {
  using syntax::Kind;
  const syntax::Node& parent = *entry.parent;
  if (parent.kind == Kind::member) return is_stored_in(parent);
  return is_written(entry) || parent.is(Kind::prefix, "&") ||
         (parent.is(Kind::binary, ">>") && &parent.right() == &entry);
}

class Reading {
  using enum Stop::Kind;
  using enum Stop::Detail;
  using Node = syntax::Node;

 public:
  Reading(std::string_view errors, const Source& source, const Executable& executable)
      : errors_(errors),
        tree_(source.text, source.language),
        executable_(executable),
        place_mark_(executable.file + ':'),
        is_undefined_(!has(errors, address_mark)),
        report_(is_undefined_ ? errors.substr(errors.rfind('\n', errors.find(undefined_mark)) + 1)
                              : after(errors, address_mark)),
        stack_(before(report_, "\n\n")),
        line_(line_in(stack_)) {}

  [[nodiscard]] Stop stop() const {
    if (is_undefined_) return undefined_operation(between(report_, undefined_mark, "\n"));
    const std::string_view kind = before(report_, " ");
    if (kind == "ABRT") return aborted();
    if (kind == "ILL" || kind == "TRAP")
      return {.kind = Stop::Kind::signal, .line = line_, .code = kind == "ILL" ? SIGILL : SIGTRAP};
    if (kind == "stack-overflow") return stack_overflow();
    if (kind == "FPE") return here(division_by_zero);
    if (kind.ends_with("-overflow") || kind.ends_with("-underflow") || kind == "unknown-crash")
      return overflow();
    if (kind == "heap-use-after-free") {
      Stop stop = here(bad_pointer, freed_memory);
      stop.declared_on = line_in(between(report_, "freed by", "\n\n"));
      return stop;
    }
    if (kind.starts_with("stack-use-after")) return here(bad_pointer, variable_gone);
    if (has(before(report_, "\n"), "free")) return here(bad_pointer, bad_free);
    if (has(kind, "param-overlap")) return here(other_error, overlapping_copy);
    if (has_any(kind, {"negative-size", "requested", "allocator", "calloc"}))
      return here(other_error, absurd_size);
    return bad_address();
  }

 private:
  [[nodiscard]] Stop here(Stop::Kind kind, Stop::Detail detail = none,
                          std::string_view expression = "") const {
    return {.kind = kind,
            .detail = detail,
            .line = line_,
            .writes = has(stack_, "WRITE"),
            .expression = std::string(expression)};
  }

  // The first line of the source that the text names.
  [[nodiscard]] std::optional<int> line_in(std::string_view text) const {
    return existing(number_at(after(text, place_mark_)));
  }

  [[nodiscard]] std::optional<int> existing(std::optional<int> line) const {
    return line > 0 && line <= tree_.tokens.line_at(tree_.tokens.text.size()) ? line : std::nullopt;
  }

  // The column counts bytes from 1, and only a report of an undefined operation has one.
  [[nodiscard]] std::size_t offset() const {
    const auto column = number_at<std::size_t>(after(after(report_, place_mark_), ":"));
    return line_ && column ? tree_.tokens.line_begin(*line_) + *column - 1 : std::string::npos;
  }

  // Every `a[i]` with a bracket on the line. `a[i][j]` is there twice, as itself and as `a[i]`.
  [[nodiscard]] std::vector<const Node*> entries() const {
    std::vector<const Node*> found;
    for (const Node* node : tree_.nodes()) {
      if (node->kind == syntax::Kind::index && node->children.size() == 2 &&
          tree_.tokens.line_of(node->left().end) == line_)
        found.push_back(node);
    }
    return found;
  }

  [[nodiscard]] Stop undefined_operation(std::string_view text) const {
    // What the sanitized build puts in a variable, or in new memory, that is given no value.
    if (has_any(text, {"-16843010", "-1431655766", "-1094795586", "-72340172838076674",
                       "load of value 254", "load of value 170", "load of value 190"}))
      return garbage();
    if (text.starts_with("index ")) return outside_array(text);
    if (has(text, "value-returning")) return no_return();
    if (has(text, "division by zero")) return here(division_by_zero);
    if (has(text, "null pointer")) return bad_address();
    if (has(text, "signed integer overflow"))
      return here(integer_overflow, none, between(text, "overflow: ", " cannot"));
    if (text.starts_with("negation of"))
      return here(integer_overflow, none, "-(" + std::string(between(text, "of ", " ")) + ')');
    if (text.starts_with("shift exponent"))
      return here(other_error, bad_shift, between(text, "exponent ", " "));
    return text.starts_with("load of value") ? here(other_error, bad_bool)
                                             : here(other_error, none, text);
  }

  [[nodiscard]] Stop garbage() const {
    Stop stop = here(unset_value);
    for (const Node* entry : entries()) {
      const syntax::Variable* array = table_of(*entry).variable;
      if (array != nullptr && is_bare_local_array(*array, tree_) && has(report_, "load of value") &&
          offset() >= tree_.begin_of(*entry) && offset() < tree_.end_of(*entry))
        stop = about(*array, tree_, here(unset_value, unset_entry));
    }
    for (const Warning& warning : read_warnings(executable_)) {
      if (!warning.is_of_unset_variable() || warning.line != line_ || !existing(warning.note_line))
        continue;
      stop = here(unset_value);
      stop.variable = warning.name;
      stop.declared_on = warning.note_line;
    }
    return stop;
  }

  // The report names the line on which the function starts.
  [[nodiscard]] Stop no_return() const {
    for (const Node* node : tree_.nodes()) {
      if (node->kind == syntax::Kind::function && tree_.tokens[node->key].begin == offset())
        return missing_return_in(*node, tree_);
    }
    return here(missing_return);
  }

  // "index 9 out of bounds for type 'char [9][10]'". g++ points at a bracket, clang at the name.
  [[nodiscard]] Stop outside_array(std::string_view text) const {
    const std::string_view index = between(text, "index ", " ");
    const std::string_view type = between(text, "type '", "'");
    Stop stop = here(bad_index);
    // An unsigned index that has wrapped round is told as the small negative number that it was.
    const auto wrapped = static_cast<std::int64_t>(number_at<std::uint64_t>(index).value_or(0));
    stop.index = number_at<std::int64_t>(index).value_or(wrapped);
    stop.size = number_at<std::uint64_t>(after(type, "["));
    for (const Node* entry : entries()) {
      const Node& table = table_of(*entry);
      const bool is_declared =
          table.variable != nullptr && dimensions_of(entry->left().type) == dimensions_of(type);
      const std::size_t open = tree_.tokens[entry->left().end].begin;
      const std::size_t close = tree_.end_of(*entry) - 1;
      if (offset() != open && offset() != close &&
          !(offset() == tree_.begin_of(*entry) && is_declared))
        continue;
      const Node& whole = whole_entry(*entry);
      stop.expression = std::string(tree_.tokens.code(tree_.begin_of(whole), open + 1))
                            .append(std::to_string(*stop.index))
                            .append(tree_.tokens.code(close, tree_.end_of(whole)));
      stop.writes = is_stored_in(whole);
      stop.in_row = &entry->left() != &table;
      stop.variable = table.word;
      return is_declared ? about(*table.variable, tree_, stop) : stop;
    }
    return stop;
  }

  [[nodiscard]] Stop overflow() const {
    Stop stop = here(bad_index, past_end);
    std::string_view told = line_with(report_, "<== Memory access");
    if (!told.empty()) {
      // A long write that reaches the next variable is blamed on that, and not on its own.
      const std::string end = ", " + std::string(name_at(after(told, "at offset "))) + ") '";
      if (has(report_, end)) told = line_with(report_, end);
      stop.declared_on = existing(number_at(after(told, "(line ")));
    } else {
      // An address between two global variables is told by both. The nearer one is meant.
      std::uint64_t least = UINT64_MAX;
      for (const std::string_view text : lines_of(report_)) {
        const auto distance = number_at<std::uint64_t>(after(text, " is located "));
        if (!distance || *distance >= least) continue;
        least = *distance;
        told = text;
      }
      stop.declared_on = line_in(told);
    }
    if (has_any(told, {"underflows", "to the left of", "bytes before"})) stop.detail = before_start;
    stop.variable = name_at(after(told, "'"));
    if (stop.variable.empty()) stop.declared_on = line_in(between(report_, "allocated by", "\n\n"));
    const bool stores_text = stop.writes && has_any(stack_, {"scanf", "strcpy", "strcat"});
    return stores_text && stop.detail == past_end ? long_text(stop) : stop;
  }

  [[nodiscard]] Stop long_text(Stop stop) const {
    const long needed = number_at(after(stack_, " of size ")).value_or(0);
    for (const syntax::Variable& array : tree_.variables()) {
      if (array.name != stop.variable || !array.type.ends_with("[] char") || needed <= 0 ||
          tree_.tokens.line_of(array.origin->key) != stop.declared_on)
        continue;
      stop.kind = text_too_long;
      stop.detail = none;
      stop.index = needed - 1;
      for (const Node* size : array.origin->children) {
        if (size->role != syntax::Role::size) continue;
        const long room = tree_.evaluate(*size).value_or(0);
        stop.size = room > 0 && room < needed ? std::optional<std::uint64_t>(room) : std::nullopt;
      }
      stop.in_row = stop.size && dimensions_of(array.type) > 1;
    }
    return stop;
  }

  [[nodiscard]] Stop aborted() const {
    const std::string_view claim = between(line_with(errors_, "Assertion '"), "Assertion '", "'");
    if (has_any(claim, {"empty()", "nonempty"})) return here(empty_container);
    if (has(claim, "size()")) return outside_a_container();
    if (!claim.empty()) return here(other_error, none, "it breaks a rule of the C++ library");
    if (has(errors_, "Assertion `")) return here(other_error, failed_assertion);
    const std::string_view thrown = between(errors_, "throwing an instance of '", "'");
    if (has(thrown, "out_of_range")) return here(bad_index);
    if (has(thrown, "invalid_argument")) return here(not_a_number);
    if (has_any(thrown, {"length_error", "bad_a"})) return here(other_error, absurd_size);
    return here(other_error, thrown.empty() ? aborts : uncaught_exception, thrown);
  }

  // The library does not say which index it was, so the container is named only if there is one.
  [[nodiscard]] Stop outside_a_container() const {
    Stop unnamed = here(bad_index, outside_container);
    Stop stop = unnamed;
    for (const Node* entry : entries()) {
      if (syntax::is_one_of(syntax::outermost(entry->left().type), "[] * map")) continue;
      const Node& table = table_of(*entry);
      if (table.variable == nullptr || (!stop.variable.empty() && stop.variable != table.word))
        return unnamed;
      stop = about(*table.variable, tree_, stop);
      stop.in_row |= &entry->left() != &table;
    }
    return stop;
  }

  [[nodiscard]] Stop stack_overflow() const {
    if (!has(stack_, "#50 ")) return here(deep_recursion, large_locals);
    // The innermost frame is wherever the stack happened to end; the later ones are the calls.
    return {.kind = deep_recursion, .line = line_in(after(stack_, "#20 "))};
  }

  [[nodiscard]] Stop bad_address() const {
    if (has(stack_, "scanf")) return here(bad_pointer, scanf_without_address);
    return here(bad_pointer, has_any(stack_, {"null pointer", "zero page"}) ? null_pointer : none);
  }

  std::string_view errors_;
  syntax::Tree tree_;
  const Executable& executable_;
  std::string place_mark_;  // what comes before the number of a line of the source
  bool is_undefined_;       // from UndefinedBehaviorSanitizer, and not AddressSanitizer
  std::string_view report_;
  std::string_view stack_;  // the report's first paragraph, with the calls that led there
  std::optional<int> line_;
};

}  // namespace

std::optional<Stop> read_sanitizer_report(std::string_view errors, const Source& source,
                                          const Executable& executable) {
  if (!has_any(errors, {address_mark, undefined_mark})) return std::nullopt;
  Stop stop = Reading(errors, source, executable).stop();
  stop.by_sanitizer = true;
  return stop;
}

}  // namespace evade
