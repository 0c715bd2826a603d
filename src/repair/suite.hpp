// The tests that mutants are run on. Their inputs are files, and their answers are in no file.
#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "repair/mutants/driver.hpp"
#include "repair/repair.hpp"

namespace evade::repair {

class Suite {
 public:
  struct Entry {
    Test test;
    std::size_t input;                      // its number, for a driver
    bool is_wanted;                         // however slow it is, since a fix has failed on it
    std::map<std::size_t, Marks> judged{};  // by the hash of an output
  };

  // Takes the smallest tests, and the smallest that fail.
  explicit Suite(const Request& request);

  // Unless it is too large.
  void add(Test test, bool is_wanted);

  // Judges each distinct output once, and adds the time of that to the run's. A run that did not
  // end well has no case right. Several threads may call it at once.
  Marks marks(Entry& entry, MutantRun& run);

  // Whether the output looks like the answer: it has as many words, a number for each number, and
  // no other word that is not in some answer.
  [[nodiscard]] bool has_form(const Entry& entry, const MutantRun& run) const;

  std::deque<Entry> entries;

 private:
  std::filesystem::path folder_;
  std::set<std::string_view> answers_words_;  // they point into `entries`, which never move
  std::mutex mutex_;                          // for each entry's `judged`
};

}  // namespace evade::repair
