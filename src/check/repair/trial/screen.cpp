#include "check/repair/trial/screen.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>
#include <utility>

#include "check/snippets.hpp"
#include "system/files.hpp"

namespace evade::check::repair {
namespace {

using diagnose::Case;
using diagnose::Cases;

constexpr std::size_t most_cases = 2500;
constexpr std::uint64_t most_work = 8'000'000;
constexpr std::size_t tests_to_measure = 4;
constexpr std::uint64_t most_steps = 300'000'000;
// For tables that a solution fills before it reads anything.
constexpr std::uint64_t steps_to_prepare = 8'000'000;

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

// About what a plain solution has to do: look at each square, or play each round.
std::uint64_t work_of(const Case& input) {
  return 20 * input.size() + number_at<std::uint64_t>(input).value_or(0);
}

Cases failure_in(const FixRequest& request) {
  for (const diagnose::Finding& finding : request.findings) {
    if (!finding.cases.empty()) return finding.cases;
  }
  return request.problem.facts.simplest;
}

}  // namespace

Screen::Screen(const FixRequest& request)
    : folder(request.site.workspace.empty_folder("fix-tests")) {
  const diagnose::Problem& problem = request.problem;
  add(failure_in(request), problem);

  const auto theorist = request.allowed.empty() ? nullptr : problem.theorist();
  const auto has_one_answer = [&](const Case& input) {
    const auto agrees = [&](const diagnose::Theory& theory) {
      return theorist->fits(theory, {input, problem.answer(input)});
    };
    return !theorist ||
           (agrees(request.allowed) && std::all_of(request.allowed.begin(), request.allowed.end(),
                                                   [&](const auto& one) { return agrees({one}); }));
  };
  std::vector<Cases> files = problem.essential_files();
  const std::vector<Cases> further = problem.further_files(most_cases);
  files.insert(files.end(), further.begin(), further.end());
  files.insert(files.begin(), problem.facts.simplest);
  std::set<Case> seen;
  std::uint64_t work = 0;
  Cases next;
  std::size_t size = 2;
  for (const Cases& file : files) {
    for (const Case& input : file) {
      if (seen.size() == most_cases || work > most_work) break;
      if (!seen.insert(input).second || !has_one_answer(input)) continue;
      work += work_of(input);
      next.push_back(input);
      if (next.size() < size) continue;
      add(std::exchange(next, {}), problem);
      size = std::min(size * 3, problem.facts.most_cases);
    }
  }
  if (!next.empty()) add(next, problem);
}

void Screen::add(const Cases& cases, const diagnose::Problem& problem) {
  std::string answers;
  std::uint64_t work = 0;
  for (const Case& input : cases) {
    answers += problem.answer(input) + '\n';
    work += work_of(input);
    most_work_of_a_case_ = std::max(most_work_of_a_case_, work_of(input));
  }
  const std::string name = std::to_string(work_.size());
  write_scratch_file(folder / (name + ".in"), problem.file_text(cases));
  write_scratch_file(folder / (name + ".ans"), answers);
  work_.push_back(work);
}

// A solution may prepare for the largest case, whatever it is given. Few edits get past the first
// two tests, so the others can afford to be patient.
std::uint64_t Screen::allowance(std::size_t test) const {
  return std::min(30 * most_work_of_a_case_ + (test < 2 ? 50 : 1000) * work_[test], most_steps);
}

std::string Screen::limits_to_measure() const {
  std::string text;
  for (std::size_t test = 0; test < std::min(work_.size(), tests_to_measure); ++test)
    text += std::to_string(allowance(test) + steps_to_prepare) + ' ';
  return text;
}

std::string Screen::limits(const std::vector<std::uint64_t>& own_steps,
                           std::uint64_t budget) const {
  std::string text;
  std::uint64_t steps = 0;
  std::uint64_t total = 0;
  // The second test is the least, so its steps are those that any input takes.
  const std::uint64_t fixed = own_steps.size() > 1 ? std::min(own_steps[1], steps_to_prepare) : 0;
  for (std::size_t test = 0; test < work_.size() && (test < tests_to_measure || total < budget);
       ++test) {
    if (test < own_steps.size())
      steps = own_steps[test] < allowance(test) + steps_to_prepare ? own_steps[test] : 0;
    else if (test > 0)
      steps = std::min(fixed + (steps - std::min(steps, fixed)) * work_[test] / work_[test - 1],
                       most_steps);
    total += steps;
    text += std::to_string(allowance(test) + 4 * steps) + ' ';
  }
  return text;
}

Clues clues_in(const FixRequest& request) {
  const diagnose::Problem& problem = request.problem;
  Clues clues{.most_cases = static_cast<long>(problem.facts.most_cases)};
  for (const diagnose::Finding& finding : request.findings) {
    if (finding.line) clues.lines.push_back(*finding.line);
    if (finding.line || finding.fault == diagnose::Fault::crash)
      clues.message += finding.message + '\n';
  }
  clues.carries_over = failure_in(request).size() > 1;

  const Cases& simplest = problem.facts.simplest;
  std::set<std::string> words;
  std::set<char> letters;
  for (const std::string& word :
       words_of(problem.file_text(simplest) + problem.answer(simplest[0]) + ' ' +
                problem.answer(simplest[1]))) {
    if (word.size() > 2 && !number_at(word)) words.insert(word);
  }
  for (const Cases& file : problem.essential_files()) {
    for (const Case& input : file) {
      for (const std::string& word : words_of(input)) {
        if (const std::optional<long> number = number_at<long>(word))
          clues.largest = std::max(clues.largest, *number);
        else if (!words.contains(word))
          letters.insert(word.begin(), word.end());
      }
    }
  }
  clues.words.assign(words.begin(), words.end());
  clues.letters.assign(letters.begin(), letters.end());
  if (number_at(simplest[0])) {
    clues.least = trimmed(simplest[0]);
    clues.answer_to_least = problem.answer(simplest[0]);
  }
  return clues;
}

}  // namespace evade::check::repair
