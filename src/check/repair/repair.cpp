#include "check/repair/repair.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <set>
#include <span>

#include "base/parallel.hpp"
#include "check/repair/trial/bench.hpp"
#include "text/phrase.hpp"

namespace evade::check {
namespace {

using namespace repair;

using Edits = std::vector<const Edit*>;

// The budget is counted in edits and checks, so that a seed repeats. The time is only a backstop.
constexpr std::size_t most_source_bytes = 64 << 10;
constexpr std::size_t most_tokens = 8000;
constexpr std::size_t most_checks = 4;
constexpr Seconds most_screening_time{3};

// How many edits share a build. The first is small, because the fix is usually in it.
std::vector<std::size_t> batch_sizes(Language language) {
  if (language == Language::python) return {200, 300, 700, 700, 1500, 1500};
  if (language == Language::java) return {700, 1500, 2000, 2000};
  return {700, 2000, 4000, 4000};
}

class Search {
 public:
  explicit Search(const FixRequest& request)
      : request_(request), tree_(request.source.text, request.source.language) {}

  std::optional<Fix> run() {
    if (tree_.tokens.size() > most_tokens) return std::nullopt;
    request_.on_progress("looking for a fix");
    const std::vector<Edit> edits = list_edits(tree_, clues_in(request_));
    Edits switchable;
    for (const Edit& edit : edits) {
      all_.push_back(&edit);
      (edit.trials.empty() && !tree_.in(Language::python) ? unswitchable_ : switchable)
          .push_back(&edit);
    }
    check_unscreened(unswitchable_, cost_of_the_obvious, 1);
    if (!fix_) screen(switchable);
    check_unscreened(is_blind_ ? all_ : unswitchable_, cost_of_the_possible, 2);
    return fix_;
  }

 private:
  struct Batch {
    std::unique_ptr<Bench> bench;
    const Edit* survivor = nullptr;
  };

  [[nodiscard]] bool is_over() const { return fix_ || checked_.size() >= most_checks; }

  void check(const Edit& edit) {
    if (is_over() || checked_.contains(&edit)) return;
    checked_.insert(&edit);
    request_.on_progress("checking a change to line " + std::to_string(edit.line));
    if (request_.passes(tree_.tokens.with_line(edit.line, edit.text)))
      fix_ = {edit.line, std::string(tree_.tokens.line_text(edit.line)), edit.text};
  }

  [[nodiscard]] const Edit* first_unchecked(const Edits& edits, int most_cost) const {
    const auto edit = std::find_if(edits.begin(), edits.end(),
                                   [&](const Edit* one) { return !checked_.contains(one); });
    return edit != edits.end() && (*edit)->cost <= most_cost ? *edit : nullptr;
  }

  void check_unscreened(const Edits& edits, int most_cost, int count) {
    for (; count > 0 && !is_over(); --count) {
      if (const Edit* edit = first_unchecked(edits, most_cost)) check(*edit);
    }
  }

  void screen(std::span<const Edit* const> edits) {
    for (const std::size_t size : batch_sizes(tree_.tokens.language)) {
      const auto batch = edits.first(std::min(size, edits.size()));
      if (!batch.empty()) batches_.emplace_back(batch.begin(), batch.end());
      edits = edits.subspan(batch.size());
    }
    const Screen tests(request_);
    while (!is_over() && has_batches_left()) {
      const Batch batch = next_fruitful_batch(tests);
      for (const Edit* edit = batch.survivor; edit != nullptr;) {
        // One that cannot be screened goes first, if it is far likelier.
        check_unscreened(unswitchable_, std::min(edit->cost - 10, cost_of_the_possible), 1);
        check(*edit);
        edit = is_over() ? nullptr : batch.bench->next_survivor();
      }
      check_unscreened(unswitchable_, cost_of_the_likely, 1);
    }
  }

  [[nodiscard]] bool has_batches_left() const {
    return next_batch_ < batches_.size() && !is_blind_ && spent_ < most_screening_time;
  }

  // Two batches are built and run at once, until one has a survivor. The other is then called off,
  // so that the survivor's check has both cores.
  Batch next_fruitful_batch(const Screen& tests) {
    const Site site{request_.site.workspace, request_.site.guarded, &called_off_};
    const auto run_batch = [&, first = next_batch_](std::uint64_t piece) {
      const std::size_t index = first + static_cast<std::size_t>(piece);
      auto bench = std::make_unique<Bench>(request_, tree_, tests, site,
                                           "fix-" + std::to_string(index), batches_[index]);
      const Edit* survivor = bench->next_survivor();
      return Batch{std::move(bench), survivor};
    };
    Batch last;
    const unsigned at_once = request_.shares_cores ? 1 : 2;
    in_order(batches_.size() - next_batch_, at_once, run_batch, [&](Batch& batch) {
      is_blind_ = next_batch_ == 0 && !batch.bench->shows_the_bug();
      spent_ += batch.bench->time_spent();
      tried_ += batches_[next_batch_++].size();
      last = std::move(batch);
      called_off_ = last.survivor != nullptr || !has_batches_left() ||
                    first_unchecked(unswitchable_, cost_of_the_likely) != nullptr;
      if (!called_off_)
        request_.on_progress("looking for a fix: " + grouped(tried_) + " changes tried");
      return !called_off_;
    });
    called_off_ = false;
    return last;
  }

  const FixRequest& request_;
  const Tree tree_;
  Edits all_;
  Edits unswitchable_;
  std::set<const Edit*> checked_;
  std::vector<Edits> batches_;
  std::size_t next_batch_ = 0;
  std::size_t tried_ = 0;
  Seconds spent_{};
  std::atomic<bool> called_off_ = false;
  bool is_blind_ = false;  // whether the screen cannot see the bug
  std::optional<Fix> fix_;
};

}  // namespace

std::optional<Fix> find_fix(const FixRequest& request) {
  if (request.source.text.size() > most_source_bytes) return std::nullopt;
  return Search(request).run();
}

}  // namespace evade::check
