#include "repair/sieve.hpp"

#include <algorithm>
#include <span>

#include "base/parallel.hpp"
#include "repair/rules/table.hpp"
#include "text/phrase.hpp"

namespace evade::repair {
namespace {

constexpr int no_fix = 1000;
constexpr int most_cost_of_a_part = 55;
constexpr std::uint64_t most_steps_to_multiply = 3'000'000;
constexpr int most_cost_for_form = 35;  // of a step that mends no answer
constexpr int cost_of_lost_code = 10;

struct Plan {
  std::vector<std::size_t> batch_sizes;  // The first is small, because the fix is usually in it.
  std::size_t edits_alone;
  Seconds build_time;  // about
};

Plan plan_for(Language language) {
  switch (language) {
    case Language::python: return {{100, 150, 250, 500, 1000, 1000, 1000, 1000}, 0, Seconds(0.03)};
    case Language::java: return {{1000, 1500, 2500}, 2, Seconds(0.8)};
    case Language::cpp: return {{1000, 2000, 4000}, 3, Seconds(0.6)};
    default: return {{700, 1500, 2500, 3000}, 10, Seconds(0.1)};
  }
}

std::span<const Edit> switch_offs_of(const Edit& edit) {
  return edit.switch_offs ? *edit.switch_offs : std::span<const Edit>();
}

bool changes(const Edit& edit, int line) {
  return std::ranges::count(edit.lines, line, &NewLine::line) > 0;
}

// Whether the line lies under a branch or loop whose head the edit changes.
bool governs(const Edit& edit, int line, const Tree& tree) {
  return std::ranges::any_of(tree.nodes(), [&](const Node* node) {
    const int head = tree.tokens.line_of(node->first);
    return (node->kind == Kind::branch || node->kind == Kind::loop) && changes(edit, head) &&
           head <= line && line <= tree.tokens.line_of(node->end - 1);
  });
}

// A mutant runs its own copy of a statement that it exchanges, and the copy tells of no line.
bool is_untraced(const Edit& edit, int line, const Tree& tree) {
  return std::ranges::any_of(edit.toggles, [&](const Toggle& toggle) {
    return toggle.form == Toggle::Form::statement &&
           tree.tokens.line_of(toggle.node->first) <= line &&
           line <= tree.tokens.line_of(toggle.node->end - 1);
  });
}

}  // namespace

Sieve::Sieve(const Request& request, Suite& suite, const Tree& tree, const std::vector<Edit>& edits,
             Strictness strictness)
    : baseline(suite),
      request_(request),
      tree_(tree),
      strictness_(strictness),
      batches_(1),
      best_cost_(no_fix) {
  const Plan plan = plan_for(tree.tokens.language);
  std::size_t open = 0;  // the batch that is being filled
  std::size_t filled = 0;
  std::size_t alone = 0;
  for (const Edit& edit : edits) {
    if (edit.toggles.empty() && !tree.in(Language::python)) {
      if (alone++ < plan.edits_alone)
        batches_.push_back({.edits = {&edit}, .is_alone = true});
      else
        ++beyond_reach_;
      continue;
    }
    if (batches_[open].edits.size() == plan.batch_sizes[filled]) {
      if (filled + 1 == plan.batch_sizes.size()) {
        ++beyond_reach_;
        continue;
      }
      ++filled;
      open = batches_.size();
      batches_.emplace_back();
    }
    batches_[open].edits.push_back(&edit);
  }
  build(batches_.front());
  if (!is_built()) return;
  Seconds spent{};
  baseline.measure(mutant_of(batches_.front(), nullptr));
  lines_reached_ = baseline.lines_reached(mutant_of(batches_.front(), nullptr), spent);
}

void Sieve::build(Batch& batch) {
  static std::atomic<int> builds = 0;
  const std::string folder = "fix-" + std::to_string(builds++);
  Sandbox sandbox = request_.sandbox;
  sandbox.cancel = &called_off_;
  std::optional<MutantBuild> built;
  if (batch.is_alone) {
    const Tree tree(with_lines(tree_.tokens, batch.edits[0]->lines), tree_.tokens.language);
    built = build_mutants(request_.setup, tree, {}, strictness_, folder, sandbox);
    if (built) built->settings[batch.edits[0]] = "";
  } else {
    std::vector<const Edit*> edits = batch.edits;
    std::set<const Edit*> seen;
    for (const Edit* edit : batch.edits) {
      for (const Edit& switch_off : switch_offs_of(*edit)) {
        if (seen.insert(&switch_off).second) edits.push_back(&switch_off);
      }
    }
    built = build_mutants(request_.setup, tree_, edits, strictness_, folder, sandbox);
  }
  seconds_spent_ +=
      (built ? built->compiles : 1) * plan_for(tree_.tokens.language).build_time.count();
  batch.was_built = true;
  batch.is_whole = built ? built->is_whole : batch.is_alone;
  if (!built) return;
  batch.settings = std::move(built->settings);
  batch.driver = std::make_unique<Driver>(request_.setup, built->driver, folder + "-run", sandbox);
}

Mutant Sieve::mutant_of(Batch& batch, const Edit* edit) {
  // A source that misses its input, or stops at a limit that is too low, does far too little work.
  const bool adds_work = edit != nullptr && (edit->rule == &rules.leftover_file ||
                                             edit->rule == &rules.wrong_magnitude);
  return [&driver = *batch.driver, setting = edit != nullptr ? batch.settings.at(edit) : "",
          adds_work](Job job) {
    if (adds_work && job.most_steps < most_steps_to_multiply) job.most_steps *= 10;
    return driver.run(setting, job);
  };
}

// Two batches are built and run at once. Once a fix is cheaper than all that is left, the other
// is called off, so that the whole check has both cores.
Seconds Sieve::sift(const Pass& pass) {
  const std::vector<const Baseline::Row*> targets = baseline.targets();
  if (pass.target >= targets.size()) return {};
  const auto is_worth_it = [&](std::size_t index) {
    return index == 0 || (index < batches_.size() && seconds_spent_ < pass.time.count() &&
                          batches_[index].edits[0]->cost <= bound(pass));
  };
  std::size_t done = 0;
  in_order(
      batches_.size(), request_.shares_cores ? 1 : 2,
      [&](std::uint64_t piece) {
        const auto index = static_cast<std::size_t>(piece);
        return is_worth_it(index) ? sift(batches_[index], *targets[pass.target], pass)
                                  : std::vector<Candidate>();
      },
      [&](const std::vector<Candidate>& found) {
        candidates.insert(candidates.end(), found.begin(), found.end());
        called_off_ = !is_worth_it(++done);
        if (done > 1)
          request_.on_progress("looking for a fix: " + grouped(tried_) + " changes tried");
        return true;
      });
  called_off_ = false;
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  return Seconds(seconds_spent_.exchange(0));
}

int Sieve::bound(const Pass& pass) const {
  return std::min(pass.most_cost, best_cost_ + pass.margin);
}

std::vector<Candidate> Sieve::sift(Batch& batch, const Baseline::Row& target, const Pass& pass) {
  std::vector<Candidate> found;
  try {
    if (!batch.was_built) build(batch);
  } catch (const Cancelled&) {
    return found;
  }
  // The likeliest edits do not give up their time to those on the other core.
  const bool is_first = &batch == batches_.data();
  Seconds own{};
  for (std::size_t& next = batch.tried[target.entry->input]; next < batch.edits.size(); ++next) {
    const Edit& edit = *batch.edits[next];
    const bool is_late = (is_first ? own : Seconds(seconds_spent_)) > pass.time;
    if (edit.cost > bound(pass) || (is_late && !batch.is_alone)) break;
    if (!batch.settings.contains(&edit) || batch.scored.contains(&edit)) continue;
    Seconds spent{};
    if (baseline.improves(mutant_of(batch, &edit), target, edit.cost <= most_cost_for_form,
                          spent)) {
      batch.scored.insert(&edit);
      if (std::optional<Candidate> candidate = assess(batch, edit, spent)) {
        if (candidate->is_fix()) best_cost_ = std::min<int>(best_cost_, candidate->cost);
        found.push_back(std::move(*candidate));
      }
    }
    own += spent;
    seconds_spent_ += spent.count();
    ++tried_;
  }
  if (batch.driver && !is_first) batch.driver->stop();
  return found;
}

std::optional<Candidate> Sieve::assess(Batch& batch, const Edit& edit, Seconds& spent) {
  const bool as_part = best_cost_ == no_fix && edit.cost <= most_cost_of_a_part;
  Candidate candidate{&edit, mutant_of(batch, &edit), {}, edit.cost};
  candidate.score = baseline.score(candidate.mutant, as_part, spent);
  if (!candidate.score.is_progress()) return std::nullopt;

  for (const Edit& switch_off : switch_offs_of(edit)) {
    if (!batch.settings.contains(&switch_off)) continue;  // Without that code it is no program.
    if (!batch.switch_offs.contains(&switch_off))
      batch.switch_offs[&switch_off] = baseline.score(mutant_of(batch, &switch_off), true, spent);
    const Score& other = batch.switch_offs[&switch_off];
    candidate.switches_off |= other.is_progress() && other.gain() >= candidate.score.gain() &&
                              (other.is_perfect() || !candidate.score.is_perfect());
  }
  if (candidate.switches_off || batch.is_alone) return candidate;
  const std::set<int> reached = baseline.lines_reached(candidate.mutant, spent);
  for (const int line : lines_reached_) {
    if (reached.contains(line) || is_untraced(edit, line, tree_) ||
        (changes(edit, line) && !governs(edit, line, tree_)))
      continue;
    candidate.cost = edit.cost + cost_of_lost_code;
    candidate.switches_off |= governs(edit, line, tree_);
  }
  return candidate;
}

void Sieve::take_new_tests() {
  baseline.measure(mutant_of(batches_.front(), nullptr));
  for (Batch& batch : batches_) batch.switch_offs.clear();
  best_cost_ = no_fix;
  Seconds spent{};
  for (Candidate& candidate : candidates) {
    if (candidate.score.is_perfect())
      candidate.score = baseline.score(candidate.mutant, true, spent);
    if (candidate.is_fix()) best_cost_ = std::min<int>(best_cost_, candidate.cost);
  }
}

std::size_t Sieve::untried() const {
  std::size_t count = beyond_reach_;
  for (const Batch& batch : batches_) {
    std::size_t tried = 0;
    for (const auto& [input, edits] : batch.tried) tried = std::max(tried, edits);
    count += batch.edits.size() - (batch.is_whole ? tried : std::min(tried, batch.settings.size()));
  }
  return count;
}

}  // namespace evade::repair
