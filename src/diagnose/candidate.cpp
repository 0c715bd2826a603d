#include "diagnose/candidate.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace evade::diagnose {
namespace {

constexpr double most_seconds_a_stage = 3;

// Waiting for a program that hangs takes as long as several runs.
constexpr std::size_t runs_a_hang = 6;

}  // namespace

Budget::Budget(Candidate& candidate, std::size_t runs, double stages)
    : candidate_(&candidate),
      last_run_(candidate.runs_ + runs),
      last_second_(candidate.seconds_ + stages * most_seconds_a_stage) {}

bool Budget::spent() const {
  if (candidate_->runs_ >= last_run_) return true;
  const bool late = candidate_->seconds_ > last_second_;
  candidate_->ran_out_of_time_ |= late;
  return late;
}

Attempt Candidate::run(const std::string& text, Cases cases, Run kind) {
  Attempt attempt{std::move(cases), program_.run(text, kind)};
  const std::optional<Stop>& stop = attempt.response.stop;
  runs_ += stop && stop->fault != Fault::crash ? runs_a_hang : 1;
  seconds_ += attempt.response.seconds;
  interpret(attempt);
  return attempt;
}

Attempt Candidate::attempt(Cases cases, Run kind) {
  const std::string text = problem_.file_text(cases);
  return run(text, std::move(cases), kind);
}

Attempt Candidate::ask(Cases cases, Run kind) {
  for (auto missing = -surplus_; missing > 0 && cases.size() != problem_.facts.most_cases;
       --missing)
    cases.push_back(problem_.facts.simplest[0]);
  return attempt(std::move(cases), hangs_ && kind == Run::judged ? Run::hurried : kind);
}

Attempt Candidate::attempt_as(const Misformat& misformat, Cases cases) {
  const std::string text = misformat.rewrite(problem_.file_text(cases));
  return run(text, std::move(cases), Run::hurried);
}

void Candidate::interpret(Attempt& attempt) const {
  const bool stopped = attempt.shows(Symptom::stop);
  std::string_view output = attempt.response.output;
  // A program that was stopped may have been in the middle of a word.
  if (stopped) output = output.substr(0, output.rfind('\n') + 1);
  attempt.reply = read_reply(output, attempt.cases.size(), place_, problem_);
  attempt.seen.clear();

  // With the wrong number of answers, it may be unclear which belongs to which case. None is then
  // judged, and the caller tries smaller files.
  const std::ptrdiff_t surplus = attempt.surplus();
  const bool unclear = surplus != 0 && surplus != surplus_ && !stopped && attempt.cases.size() != 1;
  if (unclear) return;
  const std::vector<std::string>& answers = attempt.reply.answers;
  const auto first = static_cast<std::size_t>(surplus_leads_ && surplus > 0 ? surplus : 0);
  for (std::size_t i = 0; i < attempt.cases.size() && first + i < answers.size(); ++i)
    attempt.seen.push_back({attempt.cases[i], answers[first + i]});
}

void Candidate::work_around(Symptom symptom, const Attempt& attempt) {
  if (symptom == Symptom::stop) hangs_ = attempt.response.stop->fault != Fault::crash;
  if (symptom == Symptom::too_few || symptom == Symptom::too_many) measure_surplus();
  if (symptom == Symptom::debug_line) find_place_in_line();
}

void Candidate::find_place_in_line() {
  Attempt probe = ask(problem_.facts.simplest);
  const auto right_answers = [&](PlaceInLine place) {
    place_ = place;
    interpret(probe);
    return std::count_if(probe.seen.begin(), probe.seen.end(), [&](const Observation& one) {
      return one.answer == problem_.answer(one.input);
    });
  };
  const auto right_at_end = right_answers(PlaceInLine::last);
  if (right_answers(PlaceInLine::first) <= right_at_end) place_ = PlaceInLine::last;
}

void Candidate::measure_surplus() {
  const Cases& simplest = problem_.facts.simplest;
  const std::array alone{attempt({simplest[0]}, Run::hurried),
                         attempt({simplest[1]}, Run::hurried)};
  const std::ptrdiff_t surplus = attempt(simplest, Run::hurried).surplus();
  if (alone[0].surplus() == surplus && alone[1].surplus() == surplus) surplus_ = surplus;
  int right_at_end = 0;
  int right_at_start = 0;
  for (const Attempt& probe : alone) {
    if (probe.reply.answers.empty()) continue;
    const std::string right = problem_.answer(probe.cases[0]);
    right_at_start += probe.reply.answers.front() == right ? 1 : 0;
    right_at_end += probe.reply.answers.back() == right ? 1 : 0;
  }
  surplus_leads_ = right_at_end > right_at_start;
}

}  // namespace evade::diagnose
