// How a source does on the tests, and how much better or worse a mutant of it does.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "repair/suite.hpp"

namespace evade::repair {

// Runs one mutant.
using Mutant = std::function<MutantRun(const Job&)>;

// The wrong outputs of a source, by the number of the test's input.
using WrongOutputs = std::map<std::size_t, std::string>;

// In cases, on the quick tests; a test beyond those adds at most its own.
struct Score {
  std::size_t mended = 0;
  std::size_t broken = 0;
  std::size_t left = 0;
  bool mends_form = false;  // some outputs did not look like their answers, and now all do
  WrongOutputs wrong_outputs{};

  [[nodiscard]] bool is_perfect() const { return broken + left == 0; }

  // Where two bugs cancel on a case, to mend one of them breaks it. That is rare.
  [[nodiscard]] long gain() const {
    return static_cast<long>(mended) - 3 * static_cast<long>(broken);
  }

  // A misspelt word or a crash may hide a wrong formula, so that to mend it passes no test yet.
  [[nodiscard]] bool is_progress() const {
    return is_perfect() || gain() > 0 || (mends_form && broken == 0);
  }
};

class Baseline {
 public:
  struct Row {
    Suite::Entry* entry;
    Marks marks;
    std::uint64_t steps;  // 0 if it ran out of them
    std::size_t bytes;    // of the output or the answer, whichever is longer
    bool is_quick;        // so that every mutant can be run on it
    bool has_form;

    [[nodiscard]] bool fails() const { return !all_right(marks); }
  };

  explicit Baseline(Suite& suite) : suite_(suite) {}

  // Runs the source on the tests that are new, as far as there is time.
  void measure(const Mutant& source);

  // Forgets these tests. True if there were any.
  bool forget(const std::function<bool(const Row&)>& is_misleading);

  // The failing tests, those that are quickest to try first.
  [[nodiscard]] std::vector<const Row*> targets() const;

  // The first sieve: one hurried run. It must mend a case or, if that is enough, the output's form.
  [[nodiscard]] bool improves(const Mutant& mutant, const Row& row, bool form_is_enough,
                              Seconds& spent) const;

  // It stops as soon as the mutant is of no use: as a whole fix, or also as part of one.
  [[nodiscard]] Score score(const Mutant& mutant, bool as_part, Seconds& spent) const;

  // The lines that it reaches on any quick test.
  [[nodiscard]] std::set<int> lines_reached(const Mutant& mutant, Seconds& spent) const;

 private:
  [[nodiscard]] Job job_for(const Row& row, std::uint64_t patience) const;

  Suite& suite_;
  std::deque<Row> rows_;
  std::set<const Suite::Entry*> measured_;
  std::uint64_t most_steps_ = 0;  // on a quick test
  bool ever_ends_well_ = false;
  Seconds spent_{};
};

}  // namespace evade::repair
