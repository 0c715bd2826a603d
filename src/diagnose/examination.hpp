// The examination of a program: first whether anything is wrong, and then all that is.
#pragma once

#include "diagnose/marked_program.hpp"

namespace evade::diagnose {

// Gathers a program's answers, and reports the symptoms that it meets on the way.
class Examination {
 public:
  Examination(const Game& rules, Program& examined, const Settings& wishes)
      : game(rules), settings(wishes), program(examined, game, settings, *theorist) {}

  const Game& game;
  const Settings& settings;
  const std::unique_ptr<Theorist> theorist = game.theorist();
  MarkedProgram program;
  Diagnosis diagnosis;

  // Gives the game's files to the program until one fails, and returns that judge-legal run.
  std::optional<Transcript> find_failure(const std::function<bool(const Transcript&)>& fails);

  // Adds a finding for the symptom, on the smallest file found that has it.
  void report(Symptom symptom, const Transcript& shown);

  // These are for a program that has failed. Each adds to `seen`, and reports new symptoms.
  void gather_essentials(const Transcript& failure);
  void gather_more();
  Observations gather(const Cases& cases, Budget budget);  // returns the answers that it adds

  // Forgets the answers that came after another case, and gives each case a file of its own from
  // now on: these first, and then as wide a choice of others as there is time for.
  void keep_cases_apart(Cases first);

  [[nodiscard]] const Observations& seen() const { return seen_; }
  [[nodiscard]] const std::optional<Transcript>& first_wrong_run() const { return first_wrong_; }
  [[nodiscard]] bool cases_are_apart() const { return apart_; }

  // Whether some case got no answer, because of a symptom that has been reported.
  [[nodiscard]] bool missed_answers() const { return missed_answers_; }

 private:
  [[nodiscard]] bool has_essential_left() const;
  const Cases& next_essential() { return game.essential_files()[essentials_tried_++]; }
  [[nodiscard]] std::vector<Cases> untried_files(std::size_t cases) const;
  Transcript run_as_one(const std::vector<Cases>& files);
  void take(Transcript run, Budget budget);
  void keep(std::span<Observation> answers);
  [[nodiscard]] bool is_news(Symptom symptom) const;

  Observations seen_;
  std::optional<Transcript> first_wrong_;
  std::size_t essentials_tried_ = 0;
  std::size_t runs_without_answers_ = 0;
  std::set<Symptom> reported_;
  bool missed_answers_ = false;
  bool apart_ = false;
};

// carry_over.cpp: looks for an answer that is wrong in a file and right alone. If there is one, the
// answers so far say nothing sure about the rules, so it has them gathered again, kept apart.
struct CarryOver {
  Finding finding;
  bool is_from_earlier;  // the cases before it are shown to be the cause, and not those after
  bool is_from_sizes;    // it was not seen among cases of one size
};
std::optional<CarryOver> find_carry_over(Examination& exam);

// wrong_answers.cpp: adds a finding for each mistake that the gathered answers show, with the
// smallest case found for it; or, if no theory fits them all, one for the smallest wrong answer.
// Returns whether every answer is accounted for.
bool report_wrong_answers(Examination& exam);

}  // namespace evade::diagnose
