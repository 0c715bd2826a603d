#include "check/repair/repair.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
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
constexpr int most_checks = 6;
constexpr int most_checks_of_the_obvious = 2;
constexpr int most_cost_of_a_build = 32;
constexpr Seconds most_time{6};

// How many edits share a build. The first is small, because the fix is usually in it.
std::vector<std::size_t> batch_sizes(Language language) {
  if (language == Language::python) return {150, 150, 300, 300, 500, 500, 800, 800, 1200, 1200};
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
    check_unscreened(unswitchable_, cost_of_the_obvious, most_checks_of_the_obvious);
    if (!fix_) screen(switchable);
    check_unscreened(blind_ ? all_ : unswitchable_, most_cost_of_a_build, most_checks);
    return fix_;
  }

 private:
  struct Batch {
    std::unique_ptr<Bench> bench;
    const Edit* survivor = nullptr;
  };

  [[nodiscard]] bool is_over() const { return fix_ || checked_.size() >= most_checks; }

  void check(const Edit& edit) {
    if (is_over() || std::count(checked_.begin(), checked_.end(), &edit) != 0) return;
    checked_.push_back(&edit);
    request_.on_progress("checking a change to line " + std::to_string(edit.line));
    if (request_.passes(tree_.tokens.with_line(edit.line, edit.text)))
      fix_ = {edit.line, std::string(tree_.tokens.line_text(edit.line)), edit.text};
  }

  void check_unscreened(const Edits& edits, int most_cost, int count) {
    for (const Edit* edit : edits) {
      if (edit->cost > most_cost || count == 0) return;
      if (std::count(checked_.begin(), checked_.end(), edit) == 0) --count;
      check(*edit);
    }
  }

  // Two batches are built and run at once, but their survivors are checked in order.
  void screen(const Edits& edits) {
    std::vector<Edits> batches;
    std::span<const Edit* const> rest = edits;
    for (const std::size_t size : batch_sizes(tree_.tokens.language)) {
      const auto batch = rest.first(std::min(size, rest.size()));
      if (!batch.empty()) batches.emplace_back(batch.begin(), batch.end());
      rest = rest.subspan(batch.size());
    }
    if (batches.empty()) return;
    const Screen tests(request_);
    std::atomic<bool> done = false;
    const Site site{request_.site.workspace, request_.site.guarded, &done};
    const auto run_batch = [&](std::uint64_t number) {
      const auto index = static_cast<std::size_t>(number);
      Batch batch{std::make_unique<Bench>(request_, tree_, tests, site,
                                          "fix-" + std::to_string(index), batches[index])};
      batch.survivor = batch.bench->next_survivor();
      return batch;
    };
    std::size_t tried = 0;
    Seconds spent{};
    auto committed = batches.begin();
    in_order(batches.size(), 2, run_batch, [&](Batch& batch) {
      if (tried == 0) blind_ = !batch.bench->shows_the_bug();
      for (const Edit* edit = batch.survivor; edit != nullptr && !is_over();) {
        // Those that cannot be screened have their turn, if they are far likelier.
        check_unscreened(unswitchable_, std::min(edit->cost - 5, most_cost_of_a_build), 1);
        check(*edit);
        edit = is_over() ? nullptr : batch.bench->next_survivor();
      }
      if (tried == 0) check_unscreened(blind_ ? Edits{} : unswitchable_, 16, 1);
      tried += committed++->size();
      request_.on_progress("looking for a fix: " + grouped(tried) + " changes tried");
      spent += batch.bench->time_spent();
      done = is_over() || blind_ || spent > most_time;
      return !done;
    });
  }

  const FixRequest& request_;
  const Tree tree_;
  Edits all_;
  Edits unswitchable_;
  Edits checked_;
  bool blind_ = false;  // whether the screen cannot see the bug
  std::optional<Fix> fix_;
};

}  // namespace

std::optional<Fix> find_fix(const FixRequest& request) {
  if (request.source.text.size() > most_source_bytes) return std::nullopt;
  return Search(request).run();
}

}  // namespace evade::check
