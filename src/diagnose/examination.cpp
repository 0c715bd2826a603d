#include "diagnose/examination.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "diagnose/findings.hpp"
#include "evade/error.hpp"
#include "text/phrase.hpp"

namespace evade::diagnose {
namespace {

// Once a program is known to be wrong, so many answers are enough to tell why.
constexpr std::size_t cases_after_a_fault = 20'000;
constexpr std::size_t most_allowed = 12;

// Every choice among the allowed mistakes, but for the empty one.
std::vector<Theory> choices_among(const Theory& allowed) {
  if (allowed.size() > most_allowed)
    throw Error("at most " + counted(most_allowed, "mistake") + " can be allowed at once");
  std::vector<Theory> choices{{}};
  for (const Mistake& mistake : allowed) {
    for (std::size_t i = 0, before = choices.size(); i < before; ++i)
      choices.emplace_back(Theory(choices[i])).push_back(mistake);
  }
  return {choices.begin() + 1, choices.end()};
}

}  // namespace

Examination::Examination(const Problem& game, Program& program, const Settings& wishes, Aim aim)
    : problem(game),
      settings(wishes),
      theorist(game.theorist()),
      candidate(game, program, wishes),
      aim_(aim),
      allowed_theories_(choices_among(wishes.allowed)) {}

bool Examination::acceptable(const Observation& one) {
  if (aim_ == Aim::first_stop || one.answer == problem.answer(one.input)) return true;
  const auto fitting =
      std::find_if(allowed_theories_.begin(), allowed_theories_.end(),
                   [&](const Theory& theory) { return theorist->fits(theory, one); });
  if (fitting == allowed_theories_.end()) return false;
  std::iter_swap(allowed_theories_.begin(), fitting);  // The next answer is likely to fit it too.
  return true;
}

bool Examination::finished() const { return mute_ || (aim_ != Aim::every_fault && troubled()); }

void Examination::run_essentials() {
  std::vector<Cases> files = problem.essential_files();
  const Budget budget = candidate.budget();
  for (std::size_t i = 0; i < files.size() && !finished(); ++i) {
    // One that hangs would keep a person waiting, and its verdict is known.
    if (i >= settings.effort.legal_files || company_ != Company::any ||
        (troubled() && budget.spent())) {
      waiting_.push_back(std::move(files[i]));
      continue;
    }
    run_file(files[i], Budget(candidate, settings.effort.runs_a_stage / 8));
    if (i == 0 && seen_.empty() && !finished()) {
      for (const Case& input : problem.facts.simplest) run_file({input}, budget);
      mute_ = seen_.empty() && troubled();
    }
  }
}

void Examination::run_the_rest() {
  if (finished()) return;
  if (company_ != Company::any) return run_apart({});
  const std::size_t cases = settings.effort.cases;
  std::vector<Cases> files =
      problem.further_files(troubled() ? std::min(cases, cases_after_a_fault) : cases);
  files.insert(files.begin(), waiting_.begin(), waiting_.end());
  if (!missed_answers_ && screen(files)) return;

  // The program takes only legal files, or has a fault that the long file could not place.
  const std::size_t files_after_a_fault = settings.effort.runs_a_stage / 4;
  std::optional<Budget> after_a_fault;
  const Budget budget(candidate, std::max<std::size_t>(2 * settings.effort.runs_a_stage, 40), 2);
  auto file = files.begin();
  for (; file != files.end(); ++file) {
    if (troubled() && !after_a_fault) after_a_fault.emplace(candidate, files_after_a_fault);
    if (finished() || company_ != Company::any || after_a_fault.value_or(budget).spent()) break;
    run_file(*file, after_a_fault.value_or(budget));
  }
  if (file != files.end() && !troubled()) {
    diagnosis.remarks.push_back(
        std::string(
            "Your program did not get through one very long file, which is no fault. So it was "
            "given only files of the judge's size, and fewer ") +
        problem.facts.many + " than usual.");
  }
}

// Joins the files into one, since most of a run is starting the program. No judge would give such a
// file, so its answers count only if legal files bear them out. If they do not, this returns false,
// with the files where it went wrong moved to the front.
bool Examination::screen(std::vector<Cases>& files) {
  Cases all;
  std::vector<std::size_t> starts;
  for (const Cases& file : files) {
    starts.push_back(all.size());
    all.insert(all.end(), file.begin(), file.end());
  }
  starts.push_back(all.size());
  if (all.empty()) return true;
  settings.on_progress("trying " + grouped(all.size()) + ' ' + problem.facts.many);
  Attempt attempt = candidate.ask(std::move(all), Run::long_file);
  const auto file_of = [&](std::size_t answer) {
    const auto next = std::upper_bound(starts.begin(), starts.end() - 1, answer);
    return static_cast<std::size_t>(next - starts.begin()) - 1;
  };
  const auto give_up_at = [&](std::size_t answer) {
    std::rotate(files.begin(), files.begin() + static_cast<std::ptrdiff_t>(file_of(answer)),
                files.end());
    return false;
  };

  std::vector<Observation>& seen = attempt.seen;
  const auto first_wrong = std::find_if(seen.begin(), seen.end(), is_wrong);
  const auto first_doubt = static_cast<std::size_t>(first_wrong - seen.begin());
  if (seen.size() < starts.back()) return give_up_at(seen.size());
  for (const Symptom symptom : attempt.symptoms()) {
    if (is_news(symptom)) return give_up_at(first_doubt);
  }
  const auto answers_to = [&](std::size_t file) {
    return std::span(seen).subspan(starts[file], files[file].size());
  };
  std::set<std::size_t> run_again;
  if (first_wrong != seen.end()) {
    const auto last_wrong = std::find_if(seen.rbegin(), seen.rend(), is_wrong);
    run_again = {file_of(first_doubt),
                 file_of(static_cast<std::size_t>(seen.rend() - last_wrong) - 1)};
  }
  for (const std::size_t file : run_again) {
    if (!same_answers(run(files[file], candidate.budget()), answers_to(file)))
      return give_up_at(first_doubt);
  }
  for (std::size_t file = 0; file < files.size(); ++file) {
    if (!run_again.contains(file)) keep(answers_to(file));
  }
  return true;
}

std::vector<Observation> Examination::run(const Cases& cases, Budget budget) {
  const std::size_t room = company_ == Company::none ? 1 : problem.facts.most_cases;
  std::vector<Cases> files;
  std::map<std::string_view, std::size_t> open_files;
  for (const Case& input : cases) {
    const std::string_view size = company_ == Company::same_size ? problem.size_of(input) : "";
    auto [open, is_new] = open_files.try_emplace(size);
    if (is_new || files[open->second].size() == room) {
      open->second = files.size();
      files.emplace_back();
    }
    files[open->second].push_back(input);
  }
  const auto before = std::ssize(seen_);
  for (auto file = files.begin(); file != files.end() && !budget.spent(); ++file)
    run_file(*file, budget);
  return {seen_.begin() + before, seen_.end()};
}

void Examination::run_apart(Cases first) {
  const std::size_t runs = settings.effort.runs_a_stage;
  for (Case& input : theorist->revealing_cases(runs / 2)) first.push_back(std::move(input));
  // Cases that share a file cost little. Those that do not are a sample from all through.
  const bool alone = company_ == Company::none;
  Cases others;
  for (const Cases& file : alone ? problem.essential_files() : problem.further_files(4'000))
    others.insert(others.end(), file.begin(), file.end());
  const std::size_t step = alone ? 2 * others.size() / runs + 1 : 1;
  for (std::size_t i = 0; i < others.size(); i += step) first.push_back(std::move(others[i]));
  run(first, candidate.budget());
}

void Examination::separate(Company company) {
  company_ = company;
  // Nothing came before the first case of a file, so its answer still counts.
  std::vector<Observation> firsts;
  for (const std::size_t start : std::exchange(file_starts_, {})) {
    file_starts_.insert(firsts.size());
    firsts.push_back(std::move(seen_[start]));
  }
  seen_ = std::move(firsts);
}

Cases Examination::file_with(std::size_t observation) const {
  const auto next = file_starts_.upper_bound(observation);
  return file_up_to((next == file_starts_.end() ? seen_.size() : *next) - 1).cases;
}

Attempt Examination::file_up_to(std::size_t observation) const {
  const std::size_t start = *std::prev(file_starts_.upper_bound(observation));
  return attempt_with(std::span(seen_).subspan(start, observation + 1 - start));
}

void Examination::keep(std::span<Observation> answers) {
  if (answers.empty()) return;
  file_starts_.insert(seen_.size());
  diagnosis.cases += answers.size();
  std::move(answers.begin(), answers.end(), std::back_inserter(seen_));
}

void Examination::run_file(const Cases& cases, Budget budget) {
  Attempt attempt = candidate.ask(cases);
  bool learnt = false;
  for (const Symptom symptom : attempt.symptoms()) {
    if (!is_news(symptom)) continue;
    report(symptom, attempt);
    if (finished()) return;
    learnt |= symptom != Symptom::stop;
  }
  if (learnt) attempt = candidate.ask(cases);

  if (attempt.reply.odd_spacing && attempt.symptoms().empty() &&
      !std::exchange(saw_odd_spacing_, true))
    diagnosis.remarks.push_back(spacing_remark());
  const std::span answers =
      std::span(attempt.seen).first(std::min(attempt.seen.size(), cases.size()));
  saw_wrong_answer_ = saw_wrong_answer_ || std::any_of(answers.begin(), answers.end(), is_wrong);
  keep(answers);
  settings.on_progress(grouped(diagnosis.cases) + ' ' + problem.facts.many + " tried");
  if (answers.size() == cases.size() || aim_ != Aim::every_fault) return;

  missed_answers_ = true;
  if (cases.size() == 1 || company_ == Company::none) return;
  if (!attempt.shows(Symptom::stop)) {
    // It miscounts in no fixed way, so only an answer that stands alone can be told.
    company_ = Company::none;
    return;
  }
  // One troublesome case must not hide the answers to the others. After some answers, it is the
  // next case; after none, it may be any.
  const auto first = cases.begin() + std::ssize(answers) + (answers.empty() ? 0 : 1);
  const auto middle = answers.empty() ? first + (cases.end() - first) / 2 : first;
  for (const Cases& part : {Cases(first, middle), Cases(middle, cases.end())}) {
    if (!part.empty() && !budget.spent()) run_file(part, budget);
  }
}

// A program that reads out of step stops on one file, and miscounts either way on others. That is
// one cause, so it gets one finding.
bool Examination::is_news(Symptom symptom) {
  if (reported_.contains(symptom)) return false;
  if (symptom == Symptom::stop) return true;
  const bool miscount = symptom == Symptom::too_few || symptom == Symptom::too_many;
  const bool out_of_step = reported_.contains(Symptom::stop) ||
                           reported_.contains(Symptom::too_few) ||
                           reported_.contains(Symptom::too_many);
  return aim_ != Aim::first_stop && !(miscount && out_of_step);
}

void Examination::report(Symptom symptom, const Attempt& attempt) {
  reported_.insert(symptom);
  if (aim_ == Aim::first_fault) {
    diagnosis.findings.push_back(symptom_finding(symptom, attempt, problem));
    return;
  }
  settings.on_progress("shrinking a failure");
  const std::optional<Stop>& stop = attempt.response.stop;
  const auto trial_as = [&](Run kind) -> Trial {
    return [&, kind](Cases cases) -> std::optional<Attempt> {
      Attempt again = candidate.attempt(std::move(cases), kind);
      const bool same = again.shows(symptom) && (symptom != Symptom::stop ||
                                                 again.response.stop->identity == stop->identity);
      return same ? std::optional(std::move(again)) : std::nullopt;
    };
  };
  Attempt smallest = shrink_file(attempt, trial_as(Run::hurried), problem, candidate.budget());
  // It was only slow on the smaller file, unless it outlasts the whole limit there too.
  if (symptom == Symptom::stop && stop->fault == Fault::time_limit &&
      smallest.cases != attempt.cases)
    smallest = trial_as(Run::judged)(smallest.cases).value_or(attempt);
  candidate.work_around(symptom, smallest);

  if (symptom == Symptom::stop) {
    std::erase_if(diagnosis.findings, [&](const Finding& finding) {
      return missed_answers_ && finding.fault >= Fault::too_few_answers;
    });
  }
  diagnosis.findings.push_back(symptom_finding(symptom, smallest, problem));
}

}  // namespace evade::diagnose
