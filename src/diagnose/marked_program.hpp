#pragma once

#include "diagnose/diagnosis.hpp"
#include "diagnose/transcript.hpp"

namespace evade::diagnose {

// A share of runs for one stage of the work.
struct Budget {
  std::size_t last_run;
  double last_second;
};

// Runs a program on files and marks its answers. It learns how to get answers out of a program
// that prints labels or miscounts, and keeps track of what the runs cost.
class MarkedProgram {
 public:
  MarkedProgram(Program& program, const Game& game, const Settings& settings, Theorist& theorist);

  Transcript run(Cases cases, Mode mode, const Misformat* misformat = nullptr);

  // The same, with cases added at the end if the program always leaves out its last answers.
  Transcript ask(Cases cases, Mode mode = Mode::judged);

  // Adapts to a symptom that has been reported, so that the answers can still be judged.
  void work_around(Symptom symptom, const Transcript& shown);

  [[nodiscard]] Budget budget(double stages = 1) const;
  [[nodiscard]] bool is_past(const Budget& budget) const;

  // The same, but `was_slow` then tells whether a stage ran out of time with runs left.
  bool has_spent(const Budget& budget);
  [[nodiscard]] bool was_slow() const { return was_slow_; }

  // Whether it is slow and not just stuck on one case, so that every long file is a long wait.
  [[nodiscard]] bool is_slow_throughout() const { return is_slow_throughout_; }

 private:
  bool is_allowed(const Observation& one);
  void measure_surplus();

  Program& program_;
  const Game& game_;
  Theorist& theorist_;
  std::vector<Theory> allowed_;  // every choice among the allowed mistakes

  std::size_t runs_a_stage_;
  std::size_t runs_ = 0;
  double seconds_ = 0;
  bool was_slow_ = false;

  bool hangs_ = false;
  bool is_slow_throughout_ = false;
  std::ptrdiff_t surplus_ = 0;  // answers too many on every file, or too few
  bool surplus_leads_ = false;
  PlaceInLine place_ = PlaceInLine::last;
};

}  // namespace evade::diagnose
