#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "diagnose/program.hpp"
#include "diagnose/reply.hpp"

namespace evade::diagnose {

// What can be wrong with a run, whatever its answers are.
enum class Symptom { stop, byte_order_mark, misspelt, debug_line, run_together, too_few, too_many };

using Test = std::function<bool(const Observation&)>;

// One run on one file.
struct Attempt {
  Cases cases;
  Response response;
  Reply reply{};
  std::vector<Observation> seen{};  // the first so many cases: those whose answers can be told

  [[nodiscard]] std::ptrdiff_t surplus() const {
    return std::ssize(reply.answers) - std::ssize(cases);
  }

  [[nodiscard]] bool shows(Symptom symptom) const {
    switch (symptom) {
      case Symptom::stop: return response.stop.has_value();
      case Symptom::byte_order_mark: return reply.byte_order_mark;
      case Symptom::misspelt: return !reply.misspelt.empty();
      // A program that is stopped may have printed anything on the way.
      case Symptom::debug_line: return !response.stop && !reply.debug_line.empty();
      case Symptom::run_together: return !response.stop && reply.run_together;
      case Symptom::too_few: return !response.stop && surplus() < 0;
      case Symptom::too_many: return !response.stop && surplus() > 0;
    }
    return false;
  }

  [[nodiscard]] std::vector<Symptom> symptoms() const {
    std::vector<Symptom> shown;
    for (int i = 0; i <= static_cast<int>(Symptom::too_many); ++i) {
      if (shows(static_cast<Symptom>(i))) shown.push_back(static_cast<Symptom>(i));
    }
    return shown;
  }
};

// The run that these answers would make, were they the whole file.
inline Attempt attempt_with(std::span<const Observation> answers) {
  Attempt attempt;
  attempt.seen.assign(answers.begin(), answers.end());
  for (const Observation& one : answers) {
    attempt.cases.push_back(one.input);
    attempt.response.output += one.answer + '\n';
  }
  return attempt;
}

inline bool same_answers(std::span<const Observation> some, std::span<const Observation> others) {
  return std::equal(
      some.begin(), some.end(), others.begin(), others.end(),
      [](const Observation& a, const Observation& b) { return a.answer == b.answer; });
}

}  // namespace evade::diagnose
