// The interview is one plain function that asks for files. When it asks for one whose output has
// not come yet, it is abandoned; with each new output it runs again from the start.
#include <algorithm>
#include <map>
#include <utility>

#include "diagnose/findings.hpp"
#include "diagnose/shrink.hpp"
#include "evade/diagnose.hpp"
#include "evade/error.hpp"

namespace evade::diagnose {
namespace {

constexpr std::size_t most_output = std::size_t{16} << 20;

// Unwinds the script: to wait for this file's output or, with none, because it cannot go on.
struct Pause {
  std::optional<std::string> input;
};

// A terminal shows what is typed or pasted into a program among its output.
std::string without_echo(std::string_view output, std::string_view input) {
  std::string rest;
  for (std::string_view text = output; !text.empty();) {
    const std::string_view line = take_line(text);
    std::string_view after = input;
    if (!input.empty() && take_line(after) == line)
      input = after;
    else
      rest.append(line) += '\n';
  }
  return input.empty() ? rest : std::string(output);
}

class Script {
 public:
  Script(const Problem& problem, const std::vector<std::string>& outputs)
      : problem_(problem), outputs_(outputs), theorist_(problem.theorist()) {}

  // Returns the file whose output is needed next, if any is.
  std::optional<std::string> run() {
    try {
      look_for_wrong_answer();
      if (has_wrong_answer()) look_for_cause();
      return std::nullopt;
    } catch (const Pause& pause) {
      return pause.input;
    }
  }

  Diagnosis conclude() {
    diagnosis_.cases = seen_.size();
    if (changed_) {
      report_change();
    } else if (description_) {
      report_description();
    } else if (std::optional<Finding> finding = example(is_wrong_)) {
      diagnosis_.findings.push_back(std::move(*finding));
    }
    put_in_order(diagnosis_);
    return std::move(diagnosis_);
  }

 private:
  [[nodiscard]] bool has_wrong_answer() const {
    return std::any_of(seen_.begin(), seen_.end(), is_wrong_);
  }
  [[nodiscard]] std::size_t files_left() const { return Interview::most_inputs - attempts_.size(); }

  void look_for_wrong_answer() {
    const std::size_t room = problem_.facts.most_cases;
    // With the lightest first, a fault that needs several cases shows within a few small ones.
    Cases first = theorist_->revealing_cases(room);
    std::stable_sort(first.begin(), first.end(), [&](const Case& a, const Case& b) {
      return problem_.weight(a) < problem_.weight(b);
    });
    ask(first);
    if (!has_wrong_answer()) ask(problem_.essential_files()[2]);
    if (!has_wrong_answer()) ask(problem_.further_files(2 * room).back());
  }

  void look_for_cause() {
    if (files_left() == 0) return;
    const std::size_t room = problem_.facts.most_cases;
    const std::size_t own_share = room * 15 / 100;
    bool asked_in_full = true;
    const auto ask_for_theorist = [&](const Cases& wanted) -> std::vector<Observation> {
      asked_in_full &= files_left() != 0 && !changed_;
      if (!asked_in_full) return {};
      Cases file = own_cases(room - wanted.size());
      file.insert(file.end(), wanted.begin(), wanted.end());
      return ask(file);
    };
    const std::vector<Observation> seen = seen_;
    std::optional<Description> description =
        theorist_->describe(seen, {ask_for_theorist, files_left(), room - own_share});

    // With nothing asked so far, a file is still worth it: it shrinks the case, and repeats it.
    if (seen_.size() == seen.size() && !description) ask(own_cases(room));
    if (changed_ && files_left() != 0) {
      const Attempt first = file_up_to(changed_->first);
      steady_ = same_answers(ask(first.cases), first.seen);
    }
    if (description && asked_in_full) description_ = narrowed(*description, seen_, *theorist_);
  }

  [[nodiscard]] std::vector<std::size_t> wrong_places(std::size_t count) const {
    return lightest(seen_, is_wrong_, count, problem_);
  }

  // The lightest wrong cases, which show whether their answers depend on their place, and then
  // cases that are lighter still.
  [[nodiscard]] Cases own_cases(std::size_t room) const {
    Cases cases;
    for (const std::size_t place : wrong_places(std::min<std::size_t>(room, 4)))
      cases.push_back(seen_[place].input);
    for (Case& lighter : lighter_than(cases, room - cases.size(), problem_))
      cases.push_back(std::move(lighter));
    return cases;
  }

  std::vector<Observation> ask(const Cases& cases) {
    const std::string input = problem_.file_text(cases);
    if (attempts_.size() == outputs_.size()) throw Pause{input};
    const Attempt& attempt = attempts_.emplace_back(read(cases, input, outputs_[attempts_.size()]));
    for (const Symptom symptom : attempt.symptoms()) report_symptom(symptom, attempt);
    if (attempt.surplus() != 0) throw Pause{};

    for (const Observation& one : attempt.seen) {
      const std::size_t first = first_seen_.try_emplace(one.input, seen_.size()).first->second;
      seen_.push_back(one);
      if (seen_[first].answer != one.answer && !changed_) changed_ = {first, seen_.size() - 1};
    }
    return attempt.seen;
  }

  [[nodiscard]] Attempt read(const Cases& cases, const std::string& input,
                             const std::string& output) const {
    Attempt best;
    std::ptrdiff_t most_right = -1;
    for (const PlaceInLine place : {PlaceInLine::last, PlaceInLine::first}) {
      Attempt attempt{cases, {without_echo(output, input)}};
      attempt.reply = read_reply(attempt.response.output, cases.size(), place, problem_);
      attempt.reply.byte_order_mark = false;  // A shell may have added it to a saved file.
      for (std::size_t i = 0; attempt.surplus() == 0 && i < cases.size(); ++i)
        attempt.seen.push_back({cases[i], attempt.reply.answers[i]});
      const auto right = std::ssize(attempt.seen) -
                         std::count_if(attempt.seen.begin(), attempt.seen.end(), is_wrong_);
      if (right > std::exchange(most_right, std::max(most_right, right))) best = std::move(attempt);
    }
    return best;
  }

  // Only the paste is known, and not that the program printed just that.
  void report_symptom(Symptom symptom, const Attempt& attempt) {
    Finding finding = symptom_finding(symptom, attempt, problem_);
    for (const Finding& other : diagnosis_.findings) {
      if (other.fault == finding.fault && other.mistake == finding.mistake) return;
    }
    if (symptom == Symptom::debug_line)
      finding.message +=
          "\nIf that line came from your terminal or editor, and not from your program, it is no "
          "fault.";
    if (symptom == Symptom::too_few || symptom == Symptom::too_many)
      finding.message +=
          "\nSee that you gave your program the whole file, and pasted all of its output and "
          "nothing else.";
    if (const std::size_t next = attempt.reply.answers.size();
        symptom == Symptom::too_few && next != 0) {
      finding.message += std::string("\nIf it stopped with an error, it had not answered ") +
                         problem_.facts.one + " number " + std::to_string(next + 1) + '.';
      finding.cases.resize(next + 1);
    }
    diagnosis_.findings.push_back(std::move(finding));
  }

  [[nodiscard]] Attempt file_up_to(std::size_t place) const {
    auto attempt = attempts_.begin();
    for (; place >= attempt->seen.size(); ++attempt) place -= attempt->seen.size();
    return attempt_with(std::span(attempt->seen).first(place + 1));
  }

  [[nodiscard]] std::optional<Finding> example(const Test& test) const {
    const std::vector<std::size_t> places = lightest(seen_, test, 1, problem_);
    if (places.empty()) return std::nullopt;
    Finding finding = finding_on(attempt_with(std::span(seen_).subspan(places[0], 1)), problem_);
    finding.message = verdict_on(seen_[places[0]], problem_);
    return finding;
  }

  void report_change() {
    const auto [first, second] = *changed_;
    const Attempt file = file_up_to(is_wrong_(seen_[first]) ? first : second);
    Finding finding = finding_on(file, problem_);
    finding.message = verdict_on(file, file.cases.size() - 1, problem_) +
                      "\nIn another place you gave the same " + problem_.facts.one +
                      " another answer. ";
    finding.message +=
        steady_
            ? "So what came before it changes the answer: something is not reset, or an index goes "
              "outside the data."
            : "So what came before it changes the answer, or your answers change from run to run.";
    if (steady_) {
      attribute(finding, state_carries_over());
      diagnosis_.mistakes.push_back(finding.mistake);
    }
    diagnosis_.findings.push_back(std::move(finding));
  }

  void report_description() {
    std::vector<Finding> findings =
        mistake_findings(description_->theory, {}, is_wrong_, *theorist_,
                         [&](const Test& test) { return example(test); });
    add_claim(findings, *description_, seen_.size(), "tried", Names::left_out, problem_);
    diagnosis_.findings.insert(diagnosis_.findings.end(), findings.begin(), findings.end());
    for (const Mistake& mistake : description_->theory) diagnosis_.mistakes.push_back(mistake.name);
  }

  const Problem& problem_;
  const std::vector<std::string>& outputs_;
  std::unique_ptr<Theorist> theorist_;
  Test is_wrong_ = [this](const Observation& one) {
    return one.answer != problem_.answer(one.input);
  };

  std::vector<Attempt> attempts_;
  std::vector<Observation> seen_;
  std::map<Case, std::size_t> first_seen_;
  std::optional<std::pair<std::size_t, std::size_t>> changed_;  // two answers to one case
  bool steady_ = false;  // the same file got the same answers twice
  std::optional<Description> description_;
  Diagnosis diagnosis_;
};

}  // namespace

class Interview::State {
 public:
  explicit State(std::unique_ptr<Problem> problem) : problem_(std::move(problem)) { replay(); }

  void answer(std::string_view output) {
    if (!input) throw Error("the interview is over");
    if (output.size() > most_output) throw Error("the output is longer than 16 MB");
    outputs_.emplace_back(output);
    replay();
  }

  std::optional<std::string> input;
  Diagnosis diagnosis;

 private:
  void replay() {
    Script script(*problem_, outputs_);
    input = script.run();
    diagnosis = script.conclude();
  }

  std::unique_ptr<Problem> problem_;
  std::vector<std::string> outputs_;
};

Interview Interview::umbrella(std::uint64_t seed, const umbrella::Variant& variant) {
  return Interview(std::make_unique<State>(umbrella_problem(seed, variant)));
}

Interview Interview::chase(std::uint64_t seed) {
  return Interview(std::make_unique<State>(chase_problem(seed)));
}

Interview::Interview(std::unique_ptr<State> state) : state_(std::move(state)) {}
Interview::Interview(Interview&&) noexcept = default;
Interview& Interview::operator=(Interview&&) noexcept = default;
Interview::~Interview() = default;

const std::optional<std::string>& Interview::input() const { return state_->input; }
void Interview::answer(std::string_view output) { state_->answer(output); }
const Diagnosis& Interview::diagnosis() const { return state_->diagnosis; }

}  // namespace evade::diagnose
