#include "check/unset.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/code.hpp"
#include "check/snippets.hpp"
#include "check/stops.hpp"
#include "check/warnings.hpp"
#include "diagnose/diagnosis.hpp"

namespace evade::check {
namespace {

using Kind = diagnose::Run;

// A value that may be used unset, and the code that makes it 0 or, if a variable of the
// environment is there, something else. `{}` in the code stands for that test.
struct Suspect {
  std::size_t offset;
  std::string code;
  Stop stop;
};

using Suspects = std::vector<Suspect>;

std::string switch_of(std::size_t suspect) { return fmt::format("EVADE_UNSET_{}", suspect); }

Suspects missing_returns(const Code& code, const std::vector<Warning>& warnings) {
  Suspects suspects;
  for (const Warning& warning : warnings) {
    const std::size_t brace = code.text().rfind('}', code.start_of(warning.line + 1) - 1);
    if (warning.is_of_missing_return() && line_at(code.text(), brace) == warning.line)
      suspects.push_back(
          {brace, "return {};", missing_return_stop(warning.line, code.function_ending_at(brace))});
  }
  return suspects;
}

Suspects unset_variables(const Code& code, const std::vector<Warning>& warnings, Doubt doubt) {
  Suspects suspects;
  for (const Warning& warning : warnings) {
    if (!warning.is_of_unset_variable() || warning.note_line == 0) continue;
    for (const Subscript& name : code.names_on(warning.note_line)) {
      const std::size_t next = code.text().find_first_not_of(" \t", name.end);
      const bool is_known = std::any_of(suspects.begin(), suspects.end(),
                                        [&](const Suspect& one) { return one.offset == name.end; });
      if (name.name != warning.name || !name.indexes.empty() || is_known ||
          next != code.text().find_first_of(",;", name.end))
        continue;
      // The sanitized build has put garbage in all but a bool, which g++ makes false.
      const std::optional<Declaration> declaration = code.declaration_of(name);
      if (doubt == Doubt::none && !(declaration && has(declaration->type, "bool"))) break;
      Stop stop = unset_stop(warning.line, introduced(name.name, warning.note_line));
      stop.line = warning.note_line;
      suspects.push_back({name.end, " = {}", stop});
      break;
    }
  }
  return suspects;
}

Suspects bare_arrays(const Code& code) {
  Suspects suspects;
  for (const Declaration& array : code.bare_local_arrays()) {
    const std::string& name = array.declarator.name;
    Stop stop = unset_stop(std::nullopt, "a place of " + introduced(name, array.line));
    stop.line = array.line;
    suspects.push_back({code.text().find(';', array.declarator.end) + 1,
                        fmt::format("__builtin_memset({0}, {{}}, sizeof {0});", name), stop});
  }
  return suspects;
}

Source with_switches(Source source, const Suspects& suspects) {
  std::multimap<std::size_t, std::string, std::greater<>> last_first;
  for (std::size_t i = 0; i < suspects.size(); ++i) {
    const std::string test = fmt::format("(evade_getenv(\"{}\") != 0)", switch_of(i));
    last_first.emplace(suspects[i].offset, fmt::format(fmt::runtime(suspects[i].code), test));
  }
  for (const auto& [offset, code] : last_first) source.text.insert(offset, code);
  return source;
}

Suspects suspects_in(const Source& source, const Executable& sanitized, Doubt doubt) {
  const std::vector<Warning> warnings = read_warnings(sanitized.warnings, sanitized.file);
  const Code code(source);
  Suspects suspects = source.language == Language::c ? missing_returns(code, warnings) : Suspects();
  const auto add = [&](const Suspects& more) {
    suspects.insert(suspects.end(), more.begin(), more.end());
  };
  add(unset_variables(code, warnings, doubt));
  if (!suspects.empty() || doubt == Doubt::builds_differ) add(bare_arrays(code));
  return suspects;
}

bool differ(const Run& one, const Run& other) {
  return !other.too_slow() && (one.output != other.output || one.code != other.code);
}

// Stops on an input whose output depends on what the unset values are.
class Comparison final : public diagnose::Program {
 public:
  Comparison(const Source& source, Runner& sanitized, Suspects suspects, const Request& request,
             const Site& site)
      : sanitized_(sanitized), suspects_(std::move(suspects)) {
    request.on_progress("looking for a variable with no value");
    const auto build_zeroed = [&] {
      return build_sanitized(with_switches(source, suspects_), sanitized.setup.executable.standard,
                             Filling::zeros, request, site);
    };
    zeroed_ = build_zeroed();
    if (zeroed_ || suspects_.empty()) return;
    suspects_.clear();  // The code of some switch does not compile.
    zeroed_ = build_zeroed();
  }

  [[nodiscard]] bool is_built() const { return zeroed_ != nullptr; }

  diagnose::Response run(const std::string& input, Kind kind) override {
    Command all;
    for (std::size_t i = 0; i < suspects_.size(); ++i) all.push_back(switch_of(i) + "=1");
    const Run usual = zeroed_->run_once(input, kind);
    diagnose::Response response{usual.output, {}, 3 * (usual.time + usual.sleep).count()};
    if (usual.too_slow()) return response;
    const bool depends = (!all.empty() && differ(usual, zeroed_->run_once(input, kind, all))) ||
                         differ(usual, sanitized_.run_once(input, kind));
    // A program that answers at random differs from itself.
    if (depends && !differ(usual, zeroed_->run_once(input, kind))) response.stop = Stop{};
    return response;
  }

  // The suspect that alone changes the output.
  std::optional<Stop> culprit(const std::string& input) {
    const Run usual = zeroed_->run_once(input, Kind::judged);
    for (std::size_t i = 0; i < suspects_.size(); ++i) {
      if (differ(usual, zeroed_->run_once(input, Kind::judged, {switch_of(i) + "=1"})))
        return suspects_[i].stop;
    }
    return std::nullopt;
  }

 private:
  Runner& sanitized_;
  Suspects suspects_;
  std::unique_ptr<Runner> zeroed_;
};

}  // namespace

std::optional<Finding> find_unset_value(const Source& source, Runner& sanitized, Doubt doubt,
                                        const Request& request, const Site& site) {
  constexpr diagnose::Effort effort{.cases = 2'000, .legal_files = 3, .runs_a_stage = 30};
  Suspects suspects = suspects_in(source, sanitized.setup.executable, doubt);
  if (suspects.empty() && doubt != Doubt::builds_differ) return std::nullopt;
  Comparison comparison(source, sanitized, std::move(suspects), request, site);
  if (!comparison.is_built()) return std::nullopt;
  std::optional<Finding> finding = find_stop(*request.problem, comparison, {effort});
  if (!finding) return std::nullopt;
  const Stop unnamed = unset_stop(std::nullopt, "a variable, or memory from malloc or new,");
  reword(*finding, comparison.culprit(finding->input).value_or(unnamed));
  return finding;
}

void name_unset_value(Finding& finding, const Source& source, Runner& sanitized,
                      const Request& request, const Site& site) {
  const bool is_unset = finding.cause == unset_cause;
  if (is_unset ? has(finding.message, "declared") : finding.cause != vague_index_cause) return;
  Suspects suspects = suspects_in(source, sanitized.setup.executable,
                                  is_unset ? Doubt::builds_differ : Doubt::wrong_answers);
  if (suspects.empty()) return;
  Comparison comparison(source, sanitized, std::move(suspects), request, site);
  if (!comparison.is_built()) return;
  if (std::optional<Stop> stop = comparison.culprit(finding.input)) {
    stop->errors = finding.errors;
    reword(finding, *stop);
  }
}

}  // namespace evade::check
