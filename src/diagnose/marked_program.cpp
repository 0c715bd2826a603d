#include "diagnose/marked_program.hpp"

#include <utility>

#include "evade/error.hpp"
#include "text/phrase.hpp"

namespace evade::diagnose {

MarkedProgram::MarkedProgram(Program& program, const Game& game, const Settings& settings,
                             Theorist& theorist)
    : program_(program),
      game_(game),
      theorist_(theorist),
      allowed_(1),
      runs_a_stage_(settings.effort.runs_a_stage) {
  constexpr std::size_t most_allowed = 12;
  if (settings.allowed.size() > most_allowed)
    throw Error("at most " + counted(most_allowed, "mistake") + " can be allowed at once");
  for (const Mistake& mistake : settings.allowed) {
    for (std::size_t i = 0, before = allowed_.size(); i < before; ++i)
      allowed_.emplace_back(Theory(allowed_[i])).push_back(mistake);
  }
  allowed_.erase(allowed_.begin());
}

Budget MarkedProgram::budget(double stages) const {
  const double seconds_a_stage = is_slow_throughout_ ? 0.25 : 3;
  const double runs = stages * static_cast<double>(runs_a_stage_);
  return {runs_ + static_cast<std::size_t>(runs),
          seconds_ + std::max(stages, 1.0) * seconds_a_stage};
}

bool MarkedProgram::is_past(const Budget& budget) const {
  return runs_ >= budget.last_run || seconds_ > budget.last_second;
}

bool MarkedProgram::has_spent(const Budget& budget) {
  was_slow_ |= is_past(budget) && runs_ < budget.last_run;
  return is_past(budget);
}

bool MarkedProgram::is_allowed(const Observation& one) {
  const auto fitting = std::find_if(allowed_.begin(), allowed_.end(), [&](const Theory& theory) {
    return theorist_.fits(theory, one);
  });
  if (fitting == allowed_.end()) return false;
  std::iter_swap(allowed_.begin(), fitting);  // The next answer is likely to fit it too.
  return true;
}

Transcript MarkedProgram::run(Cases cases, Mode mode, const Misformat* misformat) {
  const std::string text = game_.file_text(cases);
  Response response = program_.run(misformat != nullptr ? misformat->rewrite(text) : text, mode);
  // Waiting for a program that hangs takes as long as several runs.
  runs_ += response.stop && response.stop != Fault::crash ? 6U : 1U;
  seconds_ += response.seconds;
  Transcript result = read_output(std::move(cases), std::move(response), place_, game_);

  // With the wrong number of answers, it may be unclear which belongs to which case. None is then
  // judged, and the caller tries smaller files.
  const std::ptrdiff_t surplus = result.surplus();
  if (surplus == 0 || surplus == surplus_ || result.response.stop || result.cases.size() == 1)
    result.pair_answers(surplus_leads_ && surplus > 0 ? std::size_t(surplus) : 0, game_);
  for (Observation& one : result.seen) one.is_wrong = one.is_wrong && !is_allowed(one);
  return result;
}

Transcript MarkedProgram::ask(Cases cases, Mode mode) {
  const auto asked = std::ssize(cases);
  for (auto extra = surplus_; extra < 0 && cases.size() != game_.facts.most_cases; ++extra)
    cases.push_back(game_.facts.simplest[0]);
  Transcript result = run(std::move(cases), hangs_ && mode == Mode::judged ? Mode::hurried : mode);
  result.padding = std::ssize(result.cases) - asked;
  return result;
}

void MarkedProgram::work_around(Symptom symptom, const Transcript& shown) {
  if (symptom == Symptom::stop) {
    hangs_ = shown.response.stop != Fault::crash;
    is_slow_throughout_ = shown.response.stop == Fault::time_limit && shown.cases.size() > 2;
    was_slow_ |= is_slow_throughout_;
  }
  if (symptom == Symptom::too_few || symptom == Symptom::too_many) measure_surplus();
  if (symptom != Symptom::debug_line) return;
  const Transcript probe = ask(game_.facts.simplest);
  place_ = likelier_place(probe.cases, probe.response, game_);
}

void MarkedProgram::measure_surplus() {
  const std::ptrdiff_t surplus = run(game_.facts.simplest, Mode::hurried).surplus();
  bool is_fixed = true;
  int more_right_at_end = 0;
  for (const Case& input : game_.facts.simplest) {
    const Transcript alone = run({input}, Mode::hurried);
    is_fixed &= alone.surplus() == surplus;
    if (alone.answers.empty()) continue;
    more_right_at_end += alone.answers.back() == game_.answer(input) ? 1 : 0;
    more_right_at_end -= alone.answers.front() == game_.answer(input) ? 1 : 0;
  }
  if (is_fixed) surplus_ = surplus;
  surplus_leads_ = more_right_at_end > 0;
}

}  // namespace evade::diagnose
