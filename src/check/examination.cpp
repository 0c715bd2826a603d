#include "check/examination.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "check/shrink.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

constexpr Seconds time_to_explore{3.2};
constexpr Seconds time_to_explore_past_a_fault{1.5};
constexpr Seconds time_to_shrink{2};
constexpr std::size_t most_symptoms = 8;

bool shows(const Attempt& attempt, Symptom symptom) {
  return std::ranges::find(attempt.symptoms, symptom) != attempt.symptoms.end();
}

}  // namespace

void Examination::run_all() {
  Deadline deadline(time_to_explore);
  const std::vector<Cases> essential = problem_.essential_files();
  for (std::size_t i = 0;; ++i) {
    const Cases file = i < essential.size() ? essential[i] : problem_.next_file();
    if (file.empty() || (i >= essential.size() && deadline.passed())) break;
    const std::size_t faults = reported_.size();
    // Splitting a troublesome file must leave time for the rest.
    run_file(file, Deadline(time_to_explore_past_a_fault / 8));
    if (faults != reported_.size()) deadline = Deadline(time_to_explore_past_a_fault);
    if (i == 0 && seen_.empty() && !candidate_.ever_answers()) break;
  }
  if (odd_spacing_) {
    report_.remarks.emplace_back(
        "Your output has stray spaces or blank lines, or several answers on a line. That is no "
        "fault here, but a strict judge may call it a Presentation Error.");
  }
}

void Examination::run(const Cases& cases, Deadline deadline) {
  const auto step = static_cast<std::ptrdiff_t>(isolated_ ? 1 : problem_.facts.most_cases);
  for (auto first = cases.begin(); first != cases.end() && !deadline.passed();) {
    const auto end = first + std::min(step, cases.end() - first);
    run_file({first, end}, deadline);
    first = end;
  }
}

void Examination::isolate_cases() {
  isolated_ = true;
  // Nothing came before the first case of a file, so its answer still counts.
  std::vector<Observation> firsts;
  for (const std::size_t start : std::exchange(file_starts_, {})) {
    if (start == seen_.size()) continue;
    file_starts_.insert(firsts.size());
    firsts.push_back(std::move(seen_[start]));
  }
  seen_ = std::move(firsts);
}

Cases Examination::file_up_to(std::size_t observation) const {
  Cases cases;
  for (std::size_t i = *std::prev(file_starts_.upper_bound(observation)); i <= observation; ++i)
    cases.push_back(seen_[i].input);
  return cases;
}

void Examination::run_file(Cases cases, Deadline deadline) {
  Attempt attempt = candidate_.ask(cases);
  const std::size_t faults = reported_.size();
  for (const Symptom symptom : attempt.symptoms) {
    if (reported_.size() < most_symptoms && reported_.insert(symptom).second)
      report(symptom, attempt);
  }
  if (faults != reported_.size()) attempt = candidate_.ask(cases);  // with the new work-around

  odd_spacing_ |= attempt.reply.odd_spacing && attempt.symptoms.empty();
  const std::size_t answered = std::min(attempt.seen.size(), cases.size());
  file_starts_.insert(seen_.size());
  std::move(attempt.seen.begin(), attempt.seen.begin() + static_cast<std::ptrdiff_t>(answered),
            std::back_inserter(seen_));
  report_.cases += cases.size() == 1 ? 1 : answered;
  request_.on_progress(fmt::format("{} {} tried", grouped(report_.cases), problem_.facts.many));

  // One troublesome case must not hide the answers to the others.
  if (cases.size() == 1) return;
  const auto first = cases.begin() + static_cast<std::ptrdiff_t>(answered);
  const auto middle = first + (cases.end() - first) / 2;
  for (const Cases& half : {Cases(first, middle), Cases(middle, cases.end())}) {
    if (!half.empty() && !deadline.passed()) run_file(half, deadline);
  }
}

void Examination::report(Symptom symptom, const Attempt& attempt) {
  using Patience = Candidate::Patience;
  request_.on_progress("shrinking a failure");
  const bool hang = symptom.fault == Fault::time_limit;
  const Trial trial = [&](Cases cases) -> std::optional<Attempt> {
    Attempt again = candidate_.attempt(std::move(cases),
                                       hang ? Patience::short_wait : Patience::short_if_it_hangs);
    return shows(again, symptom) ? std::optional(std::move(again)) : std::nullopt;
  };
  Attempt smallest = shrink_file(attempt, trial, problem_, Deadline(time_to_shrink));
  candidate_.work_around(symptom);
  if (hang && smallest.cases != attempt.cases) {
    // It was only slow on the smaller file, unless it outlasts the whole limit there too.
    smallest = candidate_.attempt(smallest.cases, Patience::full);
    if (!shows(smallest, symptom)) smallest = attempt;
  } else if (symptom.fault == Fault::crash) {
    if (std::optional<Attempt> flushed = trial(smallest.cases)) smallest = std::move(*flushed);
  }
  report_.findings.push_back(
      candidate_.finding(symptom.fault, smallest, describe(symptom, smallest)));
}

std::string Examination::describe(Symptom symptom, const Attempt& attempt) const {
  const Problem::Facts& facts = problem_.facts;
  const std::size_t answers = attempt.reply.answers.size();
  const std::size_t cases = attempt.cases.size();
  std::string text;
  switch (symptom.fault) {
    case Fault::time_limit:
      text =
          fmt::format("Your program is still running after {:g} s.", request_.time_limit.count());
      break;
    case Fault::memory_limit:
      text = fmt::format("Your program holds more than {} MB of memory.",
                         request_.memory_limit / megabyte);
      break;
    case Fault::output_limit:
      return fmt::format(
          "Your program writes more than {} MB; it may be in a loop that never ends.",
          most_output / megabyte);
    case Fault::crash:
      text = symptom.code > 0 ? fmt::format("Your program exits with status {}; a judge expects 0.",
                                            symptom.code)
                              : fmt::format("Your program is killed by signal {} ({}).",
                                            -symptom.code, strsignal(-symptom.code));
      break;
    case Fault::debug_output:
      return fmt::format(
          R"(You print "{:.60}", but standard output may hold only the answers. Send debug lines to standard error, which is never judged.)",
          attempt.reply.debug_line);
    case Fault::run_together: return "Nothing parts your answers; end each with a newline.";
    default:
      text = fmt::format("You print {} for {} {}; expected one for each.",
                         counted(answers, "answer"), cases, cases == 1 ? facts.one : facts.many);
      if (answers == 1 && attempt.run.output.find('\n') == std::string::npos)
        text += " End each with a newline, or they run together.";
  }
  if (answers == cases) text += " It has printed every answer by then, so look at how it ends.";
  const bool missed_a_file = attempt.run.errors.find("No such file") != std::string::npos;
  if (answers == 0 && (!attempt.run.read_input || missed_a_file) && request_.input_file.empty()) {
    text += fmt::format(
        " It {}. If it reads a fixed file, such as {}, name that file with --input-file.",
        missed_a_file ? "misses a file" : "never reads standard input", facts.usual_file);
  }
  return text;
}

}  // namespace evade::check
