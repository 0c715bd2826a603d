#pragma once

#include "diagnose/attempt.hpp"
#include "diagnose/diagnosis.hpp"

namespace evade::diagnose {

// The program under test, and what has been learnt about how to get answers from it.
class Candidate {
 public:
  // A share of runs for one stage of the work.
  class Budget {
   public:
    Budget(Candidate& candidate, std::size_t runs, double stages = 1);
    [[nodiscard]] bool spent() const;

   private:
    Candidate* candidate_;
    std::size_t last_run_;
    double last_second_;
  };

  Candidate(const Problem& problem, Program& program, const Settings& settings)
      : problem_(problem), program_(program), settings_(settings) {}

  Attempt attempt(Cases cases, Run kind);

  // The same, with cases added at the end if the program always leaves out its last answers.
  Attempt ask(Cases cases, Run kind = Run::judged);

  // Runs a file whose text has been changed.
  Attempt attempt_as(const Misformat& misformat, Cases cases);

  // Adapts to a symptom that has been reported, so that the answers can still be judged.
  void work_around(Symptom symptom, const Attempt& attempt);

  Budget budget(std::size_t stages = 1) { return {*this, stages * settings_.effort.runs_a_stage}; }

  // Whether the program was so slow that a stage ended before its runs were used up.
  [[nodiscard]] bool ran_out_of_time() const { return ran_out_of_time_; }

 private:
  Attempt run(const std::string& text, Cases cases, Run kind);
  void interpret(Attempt& attempt) const;
  void measure_surplus();
  void find_place_in_line();

  const Problem& problem_;
  Program& program_;
  const Settings& settings_;

  std::size_t runs_ = 0;
  double seconds_ = 0;
  bool ran_out_of_time_ = false;

  bool hangs_ = false;
  std::ptrdiff_t surplus_ = 0;  // answers too many on every file, or too few
  bool surplus_leads_ = false;
  PlaceInLine place_ = PlaceInLine::last;
};

using Budget = Candidate::Budget;

}  // namespace evade::diagnose
