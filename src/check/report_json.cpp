#include <array>
#include <nlohmann/json.hpp>

#include "check/check.hpp"

namespace evade::check {
namespace {

using Json = nlohmann::ordered_json;

struct FaultNames {
  const char* kind;
  const char* verdict;
};

const FaultNames& names_of(Fault fault) {
  static constexpr auto names = std::to_array<FaultNames>({
      {"compile-error", "compile-error"},
      {"time-limit", "time-limit"},
      {"memory-limit", "memory-limit"},
      {"output-limit", "output-limit"},
      {"crash", "runtime-error"},
      {"wrong-answer", "wrong-answer"},
      {"debug-output", "wrong-answer"},
      {"run-together", "wrong-answer"},
      {"too-few-answers", "wrong-answer"},
      {"too-many-answers", "wrong-answer"},
  });
  return names[static_cast<std::size_t>(fault)];
}

}  // namespace

std::string verdict_of(const Report& report) {
  return report.findings.empty() ? "accepted" : names_of(report.findings[0].fault).verdict;
}

std::string as_json(const Report& report) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json findings = Json::array();
  for (const Finding& finding : report.findings) {
    const FaultNames& names = names_of(finding.fault);
    const auto if_it_ran = [&](const std::string& text) {
      return finding.cases.empty() ? Json() : Json(text);
    };
    findings.push_back({{"verdict", names.verdict},
                        {"kind", names.kind},
                        {"mistake", or_null(finding.mistake)},
                        {"line", finding.line ? Json(*finding.line) : Json()},
                        {"message", finding.message},
                        {"note", or_null(finding.caveat)},
                        {"input", if_it_ran(finding.input)},
                        {"expected", if_it_ran(finding.expected)},
                        {"got", if_it_ran(finding.got)},
                        {"stderr", or_null(finding.errors)}});
  }
  Json fix;
  if (report.fix)
    fix = {
        {"line", report.fix->line}, {"old", report.fix->old_text}, {"new", report.fix->new_text}};
  Json leading = findings.empty() ? Json{{"verdict", "accepted"}} : findings[0];
  Json json{{"source", report.source ? Json(report.source->name) : Json()}};
  for (const char* field : {"verdict", "input", "expected", "got"}) json[field] = leading[field];
  json.update(Json{{"mistakes", report.mistakes},
                   {"fix", fix},
                   {"findings", findings},
                   {"remarks", report.remarks},
                   {"cases", report.cases},
                   {"runs", report.runs},
                   {"seed", report.seed},
                   {"slowest_seconds", report.slowest_run.count()},
                   {"peak_memory_mb", static_cast<double>(report.peak_memory) / megabyte}});
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace evade::check
