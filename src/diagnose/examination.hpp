#pragma once

#include <set>
#include <vector>

#include "diagnose/candidate.hpp"
#include "diagnose/shrink.hpp"

namespace evade::diagnose {

// Feeds files to a program, gathers its answers, and reports every other kind of fault.
class Examination {
 public:
  enum class Aim { every_fault, first_stop, first_fault };

  // Which cases may share a file, for a program whose answers depend on their neighbours.
  enum class Company { any, same_size, none };

  Examination(const Problem& game, Program& program, const Settings& wishes, Aim aim);

  const Problem& problem;
  const Settings& settings;
  const std::unique_ptr<Theorist> theorist;
  Candidate candidate;
  Diagnosis diagnosis;

  // Neither the right answer nor one that is allowed.
  const Test is_wrong = [this](const Observation& one) { return !acceptable(one); };

  // A few legal files. What there is no time for is left to `run_the_rest`.
  void run_essentials();
  void run_the_rest();

  // Any number of cases, in as many files as it takes. Returns the answers that this adds.
  std::vector<Observation> run(const Cases& cases, Budget budget);

  // Forgets the answers that had other company, and keeps to this from now on.
  void separate(Company company);

  // Once cases are kept apart: these cases, and then as wide a choice of others as there is time
  // for.
  void run_apart(Cases first);
  [[nodiscard]] Company company() const { return company_; }

  [[nodiscard]] const std::vector<Observation>& seen() const { return seen_; }
  [[nodiscard]] bool saw_wrong_answer() const { return saw_wrong_answer_; }

  // Whether some case got no answer, because of a fault that has been reported.
  [[nodiscard]] bool missed_answers() const { return missed_answers_; }

  [[nodiscard]] bool reported(Symptom symptom) const { return reported_.contains(symptom); }

  // All the cases that were answered in the same run as this observation.
  [[nodiscard]] Cases file_with(std::size_t observation) const;

  // The run in which this observation was made, cut off after its case.
  [[nodiscard]] Attempt file_up_to(std::size_t observation) const;

 private:
  bool acceptable(const Observation& one);
  [[nodiscard]] bool finished() const;
  [[nodiscard]] bool troubled() const { return saw_wrong_answer_ || !diagnosis.findings.empty(); }
  bool screen(std::vector<Cases>& files);
  void run_file(const Cases& cases, Budget budget);
  void keep(std::span<Observation> answers);
  bool is_news(Symptom symptom);
  void report(Symptom symptom, const Attempt& attempt);

  Aim aim_;
  std::vector<Cases> waiting_;
  std::vector<Observation> seen_;
  std::set<std::size_t> file_starts_;
  std::set<Symptom> reported_;
  std::vector<Theory> allowed_theories_;
  Company company_ = Company::any;
  bool saw_wrong_answer_ = false;
  bool saw_odd_spacing_ = false;
  bool missed_answers_ = false;
  bool mute_ = false;  // it answers nothing, even on the simplest files
};

}  // namespace evade::diagnose
