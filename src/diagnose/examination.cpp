#include "diagnose/examination.hpp"

#include <iterator>
#include <utility>

#include "diagnose/findings.hpp"
#include "diagnose/shrink.hpp"
#include "text/phrase.hpp"

namespace evade::diagnose {
namespace {

// Turns the files round, to begin with the one in which their joint run first went wrong.
void begin_at_first_doubt(const Transcript& all, std::vector<Cases>& files) {
  auto index = std::find_if(all.seen.begin(), all.seen.end(), std::mem_fn(&Observation::is_wrong)) -
               all.seen.begin();
  if (all.response.stop) index = std::ssize(all.seen);
  auto file = files.begin();
  for (; file + 1 != files.end() && index >= std::ssize(*file); ++file) index -= std::ssize(*file);
  std::rotate(files.begin(), file, files.end());
}

}  // namespace

std::optional<Transcript> Examination::find_failure(
    const std::function<bool(const Transcript&)>& fails) {
  const auto try_file = [&](const Cases& file) -> std::optional<Transcript> {
    Transcript result = program.ask(file);
    if (fails(result)) return result;
    if (result.odd_spacing) diagnosis.remarks = {spacing_remark()};
    keep(result.seen);
    return std::nullopt;
  };
  while (has_essential_left()) {
    if (auto failure = try_file(next_essential())) return failure;
  }

  std::vector<Cases> files = untried_files(settings.effort.cases);
  Transcript all = run_as_one(files);
  if (!fails(all)) {
    keep(all.seen);
    return std::nullopt;
  }
  // No judge would give such a file, so only a legal one can show a fault.
  begin_at_first_doubt(all, files);
  Budget share = program.budget(2);
  share.last_run += 16;  // Even a program that is slow to start gets some forty.
  for (const Cases& file : files) {
    if (!game.facts.tries_every_case && program.is_past(share)) {
      diagnosis.remarks.push_back(
          std::string("Your program did not get through one very long file, which is no fault. So "
                      "it was given only files of the judge's size, and fewer ") +
          game.facts.many + " than usual.");
      break;
    }
    if (auto failure = try_file(file)) return failure;
  }
  return std::nullopt;
}

bool Examination::has_essential_left() const {
  return essentials_tried_ < std::min(settings.effort.legal_files, game.essential_files().size());
}

std::vector<Cases> Examination::untried_files(std::size_t cases) const {
  const auto essentials = std::span(game.essential_files()).subspan(essentials_tried_);
  std::vector<Cases> files = game.further_files(cases);
  files.insert(files.begin(), essentials.begin(), essentials.end());
  return files;
}

// Most of a run is starting the program. Each answer is given its place in its own file.
Transcript Examination::run_as_one(const std::vector<Cases>& files) {
  Cases all;
  for (const Cases& file : files) all.insert(all.end(), file.begin(), file.end());
  settings.on_progress("trying " + grouped(all.size()) + ' ' + game.facts.many);
  Transcript result = program.ask(std::move(all), Mode::long_file);
  auto one = result.seen.begin();
  for (const Cases& file : files) {
    for (std::size_t i = 0; i < file.size() && one != result.seen.end(); ++i) (one++)->place = i;
  }
  return result;
}

void Examination::keep(std::span<Observation> answers) {
  diagnosis.cases += answers.size();
  std::move(answers.begin(), answers.end(), std::back_inserter(seen_));
  settings.on_progress(grouped(diagnosis.cases) + ' ' + game.facts.many + " tried");
}

void Examination::gather_essentials(const Transcript& failure) {
  take(failure, program.budget(0.125));
  const Budget share = program.budget();
  for (std::size_t i = 0; seen_.empty() && i < 2; ++i)
    take(program.ask({game.facts.simplest[i]}), share);
  if (program.is_slow_throughout()) return;
  while (has_essential_left() && !seen_.empty() && !apart_ && !program.has_spent(share))
    take(program.ask(next_essential()), program.budget(0.125));
}

void Examination::gather_more() {
  if (seen_.empty() || program.is_slow_throughout()) return;
  if (apart_) return keep_cases_apart({});
  // Once a program is known to be wrong, so many answers are enough to tell why.
  std::vector<Cases> files = untried_files(std::min<std::size_t>(settings.effort.cases, 20'000));
  if (!missed_answers_) {
    // The long file's answers count if the legal file with its last wrong one bears them out.
    Transcript all = run_as_one(files);
    bool is_sound = !all.seen.empty() && !all.response.stop &&
                    std::none_of(all.symptoms.begin(), all.symptoms.end(),
                                 [&](Symptom one) { return is_news(one); });
    if (is_sound && all.has_wrong_answer()) {
      const std::size_t last = last_wrong(all);
      const Observations again = gather(file_up_to(all.seen, last), program.budget());
      const auto before = std::span(all.seen).subspan(last - all.seen[last].place);
      is_sound = !again.empty() && same_answers(again, before);
    }
    if (is_sound) return keep(all.seen);
    begin_at_first_doubt(all, files);
  }
  const Budget share = program.budget(0.25);
  for (auto file = files.begin(); file != files.end() && !apart_ && !program.has_spent(share);
       ++file)
    take(program.ask(*file), share);
}

Observations Examination::gather(const Cases& cases, Budget budget) {
  const auto before = std::ssize(seen_);
  for (auto next = cases.begin(); next != cases.end() && !program.has_spent(budget);) {
    const auto room = static_cast<std::ptrdiff_t>(apart_ ? 1 : game.facts.most_cases);
    const auto first = std::exchange(next, next + std::min(room, cases.end() - next));
    take(program.ask({first, next}), budget);
  }
  return {seen_.begin() + before, seen_.end()};
}

void Examination::keep_cases_apart(Cases first) {
  apart_ = true;
  std::erase_if(seen_, [](const Observation& one) { return one.place != 0; });
  const std::size_t half = settings.effort.runs_a_stage / 2;
  for (Case& input : theorist->revealing_cases(half)) first.push_back(std::move(input));
  Cases others;
  for (const Cases& file : game.essential_files())
    others.insert(others.end(), file.begin(), file.end());
  for (std::size_t i = 0; i < others.size(); i += others.size() / half + 1)
    first.push_back(others[i]);
  gather(first, program.budget());
}

void Examination::take(Transcript run, Budget budget) {
  bool has_learnt = false;
  for (const Symptom symptom : run.symptoms) {
    if (!is_news(symptom)) continue;
    report(symptom, run);
    has_learnt |= symptom != Symptom::stop;
  }
  if (has_learnt) run = program.ask({run.cases.begin(), run.cases.end() - run.padding});
  if (!first_wrong_ && run.has_wrong_answer()) first_wrong_ = run;
  keep(run.seen);
  const auto answered = std::ssize(run.seen);
  const auto asked = std::ssize(run.cases) - run.padding;
  if (answered >= asked) return;

  missed_answers_ = true;
  if (asked == 1 || apart_ || (answered > 0 && program.is_slow_throughout())) return;
  // If it miscounts in no fixed way, only an answer that stands alone can be told.
  apart_ = !run.response.stop;
  // A program that stops on most cases is not worth a run for each.
  if (answered == 0 && ++runs_without_answers_ > settings.effort.runs_a_stage / 3) return;
  // One troublesome case must not hide the answers to the others. After some answers, it is the
  // next case; after none, it may be any.
  const auto first = run.cases.begin() + (answered == 0 ? 0 : answered + 1);
  const auto middle = answered == 0 ? first + asked / 2 : first;
  for (const Cases& part : {Cases(first, middle), Cases(middle, run.cases.begin() + asked)}) {
    if (!part.empty() && !apart_ && !program.has_spent(budget)) take(program.ask(part), budget);
  }
}

// A program that reads out of step stops on one file, and miscounts either way on others. That is
// one cause, so it gets one finding.
bool Examination::is_news(Symptom symptom) const {
  const bool out_of_step = reported_.contains(Symptom::stop) ||
                           reported_.contains(Symptom::too_few) ||
                           reported_.contains(Symptom::too_many);
  return !reported_.contains(symptom) && !(symptom >= Symptom::too_few && out_of_step);
}

void Examination::report(Symptom symptom, const Transcript& shown) {
  reported_.insert(symptom);
  const auto retry = [&](Cases cases, Mode mode = Mode::hurried) -> std::optional<Transcript> {
    Transcript again = program.run(std::move(cases), mode);
    const bool same =
        again.shows(symptom) &&
        (symptom != Symptom::stop || again.response.stop_identity == shown.response.stop_identity);
    return same ? std::optional(std::move(again)) : std::nullopt;
  };
  Transcript smallest = shrink_file(shown, retry, *this);
  if (symptom == Symptom::stop) {
    // It was only slow on the smaller file, unless it outlasts the whole limit there too.
    if (shown.response.stop == Fault::time_limit && smallest.cases != shown.cases)
      smallest = retry(smallest.cases, Mode::judged).value_or(shown);
    std::erase_if(diagnosis.findings, [&](const Finding& finding) {
      return missed_answers_ && finding.fault >= Fault::too_few_answers;
    });
  }
  program.work_around(symptom, smallest);
  diagnosis.findings.push_back(symptom_finding(symptom, smallest, game));
}

}  // namespace evade::diagnose
