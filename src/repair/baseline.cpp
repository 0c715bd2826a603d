#include "repair/baseline.hpp"

#include <algorithm>

namespace evade::repair {
namespace {

using End = MutantRun::End;

constexpr std::uint64_t steps_to_measure = 8'000'000;
constexpr std::uint64_t steps_for_any_run = 50'000;
constexpr std::uint64_t most_steps_borrowed = 500'000;  // from the other tests
constexpr Seconds time_for_quick_tests{0.05};
constexpr Seconds time_for_all_tests{0.4};
// However slow they are.
constexpr std::size_t least_quick_tests = 4;
constexpr std::size_t failures_to_keep = 2;

// Few mutants get past their first test, so the other tests can afford to wait so much longer.
constexpr std::uint64_t patient = 8;

}  // namespace

void Baseline::measure(const Mutant& source) {
  for (Suite::Entry& entry : suite_.entries) {
    const bool is_needed =
        entry.is_wanted || (entry.test.fails && targets().size() < failures_to_keep);
    if (!is_needed && measured_.size() >= least_quick_tests && spent_ > time_for_all_tests)
      continue;
    if (!measured_.insert(&entry).second) continue;
    const std::size_t bytes = std::max(entry.test.answer.size(), entry.test.output.size());
    MutantRun run =
        source({entry.input, steps_to_measure, std::min(2 * bytes + 65536, 4 * megabyte)});
    const bool is_endless = run.end == End::out_of_steps;
    // The first run also loads classes and libraries.
    if (measured_.size() == 1 && !is_endless)
      run = source({entry.input, steps_to_measure, run.output.size() + 1});
    const Marks marks = suite_.marks(entry, run);
    // A mutant that gets past the crash has all the other cases still to answer.
    if (run.end == End::badly && marks.size() > 1) run.time += time_for_quick_tests / 5;
    spent_ += is_endless ? time_for_all_tests / 4 : run.time;
    if (is_endless && !is_needed) continue;
    const bool is_quick =
        is_needed || rows_.size() < least_quick_tests || spent_ < time_for_quick_tests;
    rows_.push_back({&entry, marks, is_endless ? 0 : run.steps,
                     std::max(entry.test.answer.size(), is_endless ? 0 : run.output.size()),
                     is_quick, all_right(marks) || suite_.has_form(entry, run)});
    if (is_quick) most_steps_ = std::max(most_steps_, rows_.back().steps);
    ever_ends_well_ |= run.end == End::well;
  }
}

bool Baseline::forget(const std::function<bool(const Row&)>& is_misleading) {
  return std::erase_if(rows_, is_misleading) > 0;
}

std::vector<const Baseline::Row*> Baseline::targets() const {
  std::vector<const Row*> failing;
  for (const Row& row : rows_) {
    if (row.fails()) failing.push_back(&row);
  }
  std::ranges::stable_sort(failing, {}, [](const Row* row) {
    return row->steps == 0 ? steps_to_measure : row->steps / steps_for_any_run;
  });
  return failing;
}

// A bug may cut a run short, so the source's steps on other tests count too. If it always crashes,
// nothing tells how many a right one takes.
Job Baseline::job_for(const Row& row, std::uint64_t patience) const {
  const std::uint64_t borrowed = ever_ends_well_ || row.steps == 0
                                     ? std::min(most_steps_, most_steps_borrowed)
                                     : most_steps_borrowed;
  const std::uint64_t steps =
      steps_for_any_run + 30 * row.entry->test.input.size() + 3 * row.steps + borrowed;
  return {row.entry->input, std::min(patience * steps, 4 * steps_to_measure), 2 * row.bytes + 1024};
}

bool Baseline::improves(const Mutant& mutant, const Row& row, bool form_is_enough,
                        Seconds& spent) const {
  MutantRun run = mutant(job_for(row, 1));
  const Marks marks = suite_.marks(*row.entry, run);
  spent += run.time;
  return !std::ranges::equal(marks, row.marks, std::less_equal{}) ||
         (form_is_enough && !row.has_form && suite_.has_form(*row.entry, run));
}

Score Baseline::score(const Mutant& mutant, bool as_part, Seconds& spent) const {
  Score score{.mends_form = !std::ranges::all_of(rows_, &Row::has_form)};
  int endless_runs = 0;
  for (const Row& row : rows_) {
    if ((!row.is_quick && !score.is_perfect()) || (row.fails() && endless_runs == 2)) continue;
    MutantRun run = mutant(job_for(row, patient));
    const Marks marks = suite_.marks(*row.entry, run);
    spent += run.time;
    // Nothing tells how many steps a right answer takes here, so that is left to the whole check.
    if (run.end == End::out_of_steps && std::ranges::count(row.marks, true) == 0 &&
        !row.entry->is_wanted) {
      ++endless_runs;
      continue;
    }
    for (std::size_t at = 0; at < marks.size(); ++at) {
      if (!marks[at]) ++(row.marks[at] ? score.broken : score.left);
      if (marks[at] && !row.marks[at] && row.is_quick) ++score.mended;
    }
    if (!all_right(marks)) {
      score.mends_form = score.mends_form && suite_.has_form(*row.entry, run);
      score.wrong_outputs[row.entry->input] = run.output;
    }
    const std::size_t may_break = marks.size() > 1 ? 2 + score.mended / 3 : 0;
    if (as_part ? score.broken > may_break : !score.is_perfect()) return {.broken = 1};
  }
  return score;
}

std::set<int> Baseline::lines_reached(const Mutant& mutant, Seconds& spent) const {
  std::set<int> lines;
  for (const Row& row : rows_) {
    if (!row.is_quick || row.steps == 0) continue;
    Job job = job_for(row, patient);
    job.traces = true;
    MutantRun run = mutant(job);
    spent += run.time;
    lines.merge(run.lines);
  }
  return lines;
}

}  // namespace evade::repair
