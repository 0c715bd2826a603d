#include <algorithm>
#include <nlohmann/json.hpp>

#include "check/report/report.hpp"

namespace evade::check {
namespace {

using Json = nlohmann::ordered_json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json change_json(const repair::Change& change) {
  return {{"line", change.line}, {"old", change.old_text}, {"new", change.new_text}};
}

Json finding_json(const Finding& finding) {
  std::string message;
  for (const std::string& part :
       {finding.difference, finding.message, finding.claim, finding.trick}) {
    if (!part.empty()) message += (message.empty() ? "" : "\n") + part;
  }
  const std::string verdict(name_of(finding.verdict));
  const std::string kind = finding.verdict == Verdict::runtime_error ? "crash" : verdict;
  Json json{{"verdict", verdict},
            {"kind", finding.kind.empty() ? kind : finding.kind},
            {"mistake", or_null(finding.mistake)},
            {"line", or_null(finding.line)},
            {"message", message},
            {"note", or_null(finding.caveat)},
            {"test", finding.test ? or_null(finding.test->name) : Json()},
            {"input", nullptr},
            {"expected", nullptr},
            {"got", nullptr},
            {"stderr", or_null(finding.errors)}};
  if (!finding.test) return json;
  // A part of an input could not be run again, but the start of an output still tells something.
  if (finding.test->input.size() <= megabyte) json["input"] = finding.test->input;
  json["expected"] = finding.test->answer.substr(0, megabyte);
  json["got"] = finding.got.substr(0, megabyte);
  return json;
}

Json repair_json(const Report& report) {
  if (report.reveal != Reveal::fix || !report.repair || report.repair->steps.empty()) return {};
  Json changes = Json::array();
  for (const repair::Step& step : report.repair->steps) {
    for (const repair::Change& change : step.changes) changes.push_back(change_json(change));
  }
  return {{"changes", changes}, {"passes", is_mended(report)}};
}

Json slips_json(const Report& report) {
  Json slips = Json::array();
  if (!report.repair) return slips;
  for (const repair::Step& step : report.repair->steps) {
    slips.push_back({{"rule", step.rule},
                     {"message", step.slip},
                     {"line", step.changes.empty() ? Json() : Json(step.changes[0].line)}});
  }
  return slips;
}

}  // namespace

std::string as_json(const Report& report) {
  Json findings = Json::array();
  for (const Finding& finding : report.findings) findings.push_back(finding_json(finding));
  // A wrong answer has no line of its own, but the search may have found one. Of several steps,
  // nothing tells which is this fault's.
  const auto unplaced = std::ranges::find(report.findings, std::optional<int>(), &Finding::line);
  if (unplaced != report.findings.end() && report.repair && report.repair->steps.size() < 2)
    findings[static_cast<std::size_t>(unplaced - report.findings.begin())]["line"] =
        or_null(repair_line(report));

  Json remarks = Json::array();
  for (const Remark& remark : report.remarks) remarks.push_back(remark_in_words(remark, report));
  if (const std::string note = search_note(report); !note.empty()) remarks.push_back(note);

  Json leading = findings.empty() ? Json{{"verdict", "accepted"}} : findings[0];
  Json json{{"source", report.source ? Json(report.source->name) : Json()}};
  for (const char* field : {"verdict", "input", "expected", "got"}) json[field] = leading[field];
  const std::optional<repair::Change> fix = one_line_fix(report);
  json.update(Json{{"mistakes", report.mistakes},
                   {"fix", fix ? change_json(*fix) : Json()},
                   {"repair", repair_json(report)},
                   {"slips", slips_json(report)},
                   {"findings", findings},
                   {"remarks", remarks},
                   {"cases", report.cases},
                   {"passed", or_null(report.passed)},
                   {"runs", report.runs},
                   {"seed", report.seed},
                   {"time_limit", report.limits.time.count()},
                   {"memory_limit_mb", report.limits.memory / megabyte},
                   {"slowest_seconds", report.slowest_run.count()},
                   {"peak_memory_mb", static_cast<double>(report.peak_memory) / megabyte}});
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace evade::check
