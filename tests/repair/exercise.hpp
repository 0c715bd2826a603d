// A small problem for the search, with a whole check of its own: a plain build, and a sanitized
// one.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "repair/repair.hpp"
#include "run/sanitized.hpp"
#include "system/guard.hpp"
#include "text/snippets.hpp"

namespace evade::repair {

// An input is a number, and its answer is one line.
struct Exercise {
  Source source;
  std::function<std::string(int)> answer;
  std::vector<int> inputs{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 20, 25, 31, 40};
  std::vector<int> hidden_inputs{};  // that only the whole check tries
  bool has_sanitizers = false;
  std::function<void(Request&)> adjust = [](Request&) {};

  Result search() {
    const Runner::Setup setup{build(source, "given", sandbox_), limits_, "run", "", &source};
    Request request{.setup = setup, .sandbox = sandbox_, .tests = {}, .stops = {}, .verify = {}};
    given_ = examine(source, request.stops);
    request.tests.assign(given_.begin(), given_.begin() + std::ssize(inputs));
    request.tests_in_all = request.tests.size();
    for (const Test& test : request.tests) request.failures_in_all += test.fails ? 1 : 0;
    request.verify = [this](const std::string& text) { return verify(text); };
    adjust(request);
    return find_repair(request);
  }

  std::vector<Test> examine(const Source& text, std::vector<Stop>& stops) {
    Runner runner({build(text, "build", sandbox_), limits_, "run", "", &text}, sandbox_);
    std::optional<Runner> sanitized;
    if (has_sanitizers)
      sanitized.emplace(sanitized_runner(runner.setup, runner.setup.executable.standard, sandbox_));
    std::vector<Test> tests;
    for (const std::vector<int>& group : {inputs, hidden_inputs}) {
      for (const int n : group) {
        const std::string input = std::to_string(n) + '\n';
        const auto judge = [right = answer(n)](std::string_view output) {
          return Marks{trimmed(output) == right};
        };
        const Outcome outcome = runner.run(input);
        const bool overruns = sanitized && sanitized->run(input).stop;
        if (overruns && stops.empty()) stops.push_back(sanitized->explain(input).value());
        const bool fails = outcome.stop || overruns || !judge(outcome.output)[0];
        tests.push_back({input, answer(n) + '\n', judge, fails, outcome.output});
      }
    }
    return tests;
  }

  Verification verify(const std::string& text) {
    using enum Verification::Result;
    Verification found{passes};
    const std::vector<Test> tests = examine({source.name, source.language, text}, found.stops);
    bool breaks = false;
    for (std::size_t at = 0; at < tests.size(); ++at) {
      const bool was_right = given_[at].judge(given_[at].output)[0];
      const bool is_right = tests[at].judge(tests[at].output)[0];
      found.mended += is_right && !was_right ? 1 : 0;
      breaks |= was_right && !is_right;
      if (!is_right && !found.counterexample) found.counterexample = tests[at];
    }
    if (found.counterexample)
      found.result = found.mended > 0 && !breaks ? mends_part : fails;
    else if (!found.stops.empty())
      found.result = answers_pass;
    return found;
  }

  Workspace workspace_{};
  Sandbox sandbox_{workspace_, guard_is_available()};
  Limits limits_{Seconds(2), Seconds(2), 512 * megabyte};
  std::vector<Test> given_{};
};

}  // namespace evade::repair
