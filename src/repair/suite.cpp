#include "repair/suite.hpp"

#include <algorithm>

#include "system/files.hpp"
#include "text/snippets.hpp"
#include "text/words.hpp"

namespace evade::repair {
namespace {

constexpr std::size_t most_tests_of_a_kind = 48;  // of those that pass, and of those that fail
constexpr std::size_t most_test_bytes = 4 * megabyte;

bool looks_like_a_number(std::string_view word) { return number_at<long>(word).has_value(); }

}  // namespace

Suite::Suite(const Request& request)
    : folder_(request.sandbox.workspace.empty_folder(inputs_folder)) {
  std::map<bool, std::size_t> taken;
  for (const Test& test : request.tests) {
    if (++taken[test.fails] <= most_tests_of_a_kind) add(test, false);
  }
}

void Suite::add(Test test, bool is_wanted) {
  if (test.input.size() + test.answer.size() > most_test_bytes) return;
  for (Entry& entry : entries) {
    if (entry.test.input != test.input) continue;
    entry.is_wanted |= is_wanted;
    return;
  }
  write_scratch_file(folder_ / std::to_string(entries.size()), test.input);
  entries.push_back({std::move(test), entries.size(), is_wanted});
  for (const std::string_view word : words_in(entries.back().test.answer)) {
    if (!looks_like_a_number(word)) answers_words_.insert(word);
  }
}

bool Suite::has_form(const Entry& entry, const MutantRun& run) const {
  const auto are_alike = [&](std::string_view wanted, std::string_view got) {
    return looks_like_a_number(wanted) ? looks_like_a_number(got) : answers_words_.contains(got);
  };
  return run.end == MutantRun::End::well &&
         std::ranges::equal(words_in(entry.test.answer), words_in(run.output), are_alike);
}

Marks Suite::marks(Entry& entry, MutantRun& run) {
  const bool ended_well = run.end == MutantRun::End::well;
  const std::string_view output = ended_well ? std::string_view(run.output) : "";
  const std::size_t hash = std::hash<std::string_view>{}(output);
  std::unique_lock lock(mutex_);
  if (!entry.judged.contains(hash)) {
    lock.unlock();
    const auto start = std::chrono::steady_clock::now();
    Marks marks = entry.test.judge(output);
    run.time += std::chrono::steady_clock::now() - start;
    lock.lock();
    entry.judged[hash] = std::move(marks);
  }
  return ended_well ? entry.judged[hash] : Marks(entry.judged[hash].size());
}

}  // namespace evade::repair
