#include "check/candidate.hpp"

#include <algorithm>
#include <array>

#include "system/files.hpp"

namespace evade::check {
namespace {

std::ptrdiff_t surplus_of(const Attempt& attempt) {
  return std::ssize(attempt.reply.answers) - std::ssize(attempt.cases);
}

std::vector<Symptom> symptoms_of(const Attempt& attempt) {
  const Run& run = attempt.run;
  std::vector<Symptom> symptoms;
  if (run.end == Run::End::out_of_time) symptoms.push_back({Fault::time_limit});
  if (run.end == Run::End::out_of_memory) symptoms.push_back({Fault::memory_limit});
  if (run.end == Run::End::too_much_output) return {{Fault::output_limit}};
  if (run.code != 0)
    symptoms.push_back({Fault::crash, run.end == Run::End::signalled ? -run.code : run.code});
  if (!attempt.reply.debug_line.empty()) symptoms.push_back({Fault::debug_output});
  if (attempt.reply.run_together) symptoms.push_back({Fault::run_together});
  if (run.succeeded() && surplus_of(attempt) != 0)
    symptoms.push_back(
        {surplus_of(attempt) < 0 ? Fault::too_few_answers : Fault::too_many_answers});
  return symptoms;
}

}  // namespace

Attempt Candidate::attempt(Cases cases, Patience patience) {
  const std::string text = problem_.file_text(cases);
  const std::filesystem::path folder = workspace_.empty_folder("run");
  const std::filesystem::path input = workspace_.root() / "input";
  std::filesystem::remove(input);  // Overwriting would make some file systems wait for the disk.
  write_scratch_file(input, text);
  if (!request_.input_file.empty()) write_scratch_file(folder / request_.input_file, text);

  Seconds limit = request_.time_limit;
  if (patience == Patience::short_wait || (patience == Patience::short_if_it_hangs && hangs_)) {
    limit = std::min(limit, fastest_run_ ? Seconds(0.05) + 3 * *fastest_run_ : Seconds(0.25));
  }
  Attempt attempt{
      std::move(cases),
      workspace_.run({command_, folder, folder, input, limit, request_.memory_limit, to_terminal_}),
      {},
      {},
      {}};
  const Run& run = attempt.run;
  ++report_.runs;
  report_.slowest_run = std::max(report_.slowest_run, run.time);
  report_.peak_memory = std::max(report_.peak_memory, run.peak_memory);
  if (run.end == Run::End::exited)
    fastest_run_ = std::min(fastest_run_.value_or(run.time), run.time);

  interpret(attempt);
  return attempt;
}

void Candidate::interpret(Attempt& attempt) const {
  const Run& run = attempt.run;
  // A program that was cut short may have stopped in the middle of a word.
  const std::string_view output = run.output;
  attempt.reply = read_reply(run.succeeded() ? output : output.substr(0, output.rfind('\n') + 1),
                             attempt.cases.size(), answer_leads_line_, problem_);
  attempt.symptoms = symptoms_of(attempt);
  attempt.seen.clear();
  find_answers(attempt);
}

// With the wrong number of answers, it may be unclear which belongs to which case. None is then
// judged, and the caller tries smaller files.
void Candidate::find_answers(Attempt& attempt) const {
  const std::vector<std::string>& answers = attempt.reply.answers;
  const std::ptrdiff_t surplus = surplus_of(attempt);
  const bool cut_short =
      !attempt.run.succeeded() && (surplus < 0 || attempt.run.end != Run::End::exited);
  if (surplus != 0 && surplus != surplus_ && !cut_short && attempt.cases.size() != 1) return;
  const auto first = static_cast<std::size_t>(surplus_leads_ && surplus > 0 ? surplus : 0);
  for (std::size_t i = 0; i < attempt.cases.size() && first + i < answers.size(); ++i)
    attempt.seen.push_back({attempt.cases[i], answers[first + i]});
}

Attempt Candidate::ask(Cases cases) {
  for (auto missing = -surplus_; missing > 0 && cases.size() < problem_.facts.most_cases; --missing)
    cases.push_back(problem_.facts.simplest[0]);
  return attempt(std::move(cases));
}

void Candidate::work_around(Symptom symptom) {
  hangs_ |= symptom.fault == Fault::time_limit;
  to_terminal_ |= symptom.fault == Fault::time_limit || symptom.fault == Fault::memory_limit ||
                  symptom.fault == Fault::crash;
  if (symptom.fault == Fault::too_few_answers || symptom.fault == Fault::too_many_answers)
    measure_surplus();
  if (symptom.fault == Fault::debug_output) find_place_in_line();
}

void Candidate::find_place_in_line() {
  Attempt probe = ask(problem_.facts.simplest);
  const auto right_answers = [&](bool leads) {
    answer_leads_line_ = leads;
    interpret(probe);
    return std::ranges::count_if(probe.seen, [&](const Observation& one) {
      return one.answer == problem_.answer(one.input);
    });
  };
  const auto right_at_end = right_answers(false);
  answer_leads_line_ = right_answers(true) > right_at_end;
}

void Candidate::measure_surplus() {
  const Cases& simplest = problem_.facts.simplest;
  const std::array<Attempt, 3> probes{attempt({simplest[0]}), attempt({simplest[1]}),
                                      attempt(simplest)};
  if (std::ranges::all_of(
          probes, [&](const Attempt& probe) { return surplus_of(probe) == surplus_of(probes[0]); }))
    surplus_ = surplus_of(probes[0]);
  int right_at_end = 0;
  int right_at_start = 0;
  for (const Attempt& probe : std::span(probes).first(2)) {
    if (probe.reply.answers.empty()) continue;
    const std::string right = problem_.answer(probe.cases[0]);
    right_at_start += probe.reply.answers.front() == right ? 1 : 0;
    right_at_end += probe.reply.answers.back() == right ? 1 : 0;
  }
  surplus_leads_ = right_at_end > right_at_start;
}

bool Candidate::ever_answers() {
  return std::ranges::any_of(problem_.facts.simplest,
                             [&](const Case& input) { return !ask({input}).seen.empty(); });
}

Finding Candidate::finding(Fault fault, const Attempt& attempt, std::string message) const {
  constexpr std::size_t most_output_kept = 16 << 10;
  Finding finding{.fault = fault,
                  .cases = attempt.cases,
                  .input = problem_.file_text(attempt.cases),
                  .got = attempt.run.output.substr(0, most_output_kept),
                  .errors = fault == Fault::crash ? attempt.run.errors : "",
                  .message = std::move(message)};
  for (const Case& input : attempt.cases) finding.expected += problem_.answer(input) + '\n';
  return finding;
}

}  // namespace evade::check
