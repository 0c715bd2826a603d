// The search for a fix. It knows a problem only as some tests and a way to judge an output.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/runner.hpp"

namespace evade::repair {

// For each case of a test, whether it was answered rightly.
using Marks = std::vector<bool>;

inline bool all_right(const Marks& marks) { return std::ranges::count(marks, false) == 0; }

struct Test {
  std::string input;
  std::string answer;
  // Has as many marks for any output: one, unless the input is known to hold cases that stand
  // alone. Several threads may call it at once. It may be slow, if it runs a checker.
  std::function<Marks(std::string_view output)> judge;
  bool fails = false;    // whether the source as it is gets it wrong, or stops on it
  std::string output{};  // what it prints then
};

// What the whole check says of a changed source, built in the ordinary way.
struct Verification {
  enum class Result {
    passes,        // everything, with the sanitizers too
    answers_pass,  // every answer is right, but a memory error that the source had is still there
    mends_part,    // some tests that failed now pass, and none that passed now fails
    fails,         // or does not compile, or has undefined behaviour that the source had not
    unchecked,     // some part of the check could not be finished
  };

  Result result = Result::fails;
  std::size_t mended = 0;     // tests that failed and now pass
  std::vector<Stop> stops{};  // that the changed source still has
  std::optional<Test> counterexample{};
};

struct Request {
  const Runner::Setup& setup;  // the source, its ordinary build and its limits
  const Sandbox& sandbox;
  std::vector<Test> tests;  // the smallest first; the largest of a problem may be left out
  std::vector<Stop> stops;  // crashes, limits and memory errors, explained

  // Of the whole check, with those that are left out of `tests`.
  std::size_t tests_in_all = 0;
  std::size_t failures_in_all = 0;

  // Whether the whole check tries so many inputs that a wrong edit is unlikely to pass it.
  bool is_thorough = false;
  // Whether it fails only on a case that comes after another.
  bool carries_over = false;

  // Costs two builds and every test. One call at a time.
  std::function<Verification(const std::string& text)> verify;

  // It may be called from another thread, one call at a time.
  std::function<void(const std::string&)> on_progress = [](const std::string&) {};

  // If so, no work is started before it is known to be needed.
  bool shares_cores = false;
};

struct Change {
  int line = 0;          // from 1, in the source as it was given
  std::string old_text;  // the whole line, without its ending or a byte-order mark
  std::string new_text;  // it may be empty, or hold several lines
};

// One fault mended.
struct Step {
  std::vector<Change> changes;   // no line is in two steps
  std::string rule;              // its name, such as "off-by-one"
  std::string slip;              // a sentence on what was wrong, with no line number and no answer
  bool may_quote_tests = false;  // its changes may hold a number or a text from them
};

struct Result {
  enum class Search {
    finished,
    cut_short,
    skipped,
    // Some changes pass, but the tests are too few to single one out.
    too_few_tests,
  };

  Search search = Search::finished;
  std::string why{};  // it did not finish, as a clause: "the source is over 64 KB"
  std::vector<Step> steps{};
  Verification verification{};        // of all the steps together
  std::optional<int> suspect_line{};  // with too few tests, if they all point there
};

// Its folders in the workspace have names that begin with "fix-". Throws `Interrupted`.
Result find_repair(const Request& request);

}  // namespace evade::repair
