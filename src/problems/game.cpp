// A game as a problem. It makes its own tests, and leaves their examination to `diagnose`, which
// shrinks a failure and describes it.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <set>
#include <utility>

#include "diagnose/diagnosis.hpp"
#include "evade/error.hpp"
#include "problems/game_programs.hpp"
#include "problems/problems.hpp"
#include "run/advice.hpp"
#include "text/snippets.hpp"
#include "text/words.hpp"

namespace evade::problems {
namespace {

using check::Finding;
using check::Test;
using check::Verdict;
using diagnose::Cases;

// Python, Java and commands start more slowly, and in more memory, than the judges allow.
constexpr Seconds time_for_scripts{2};
constexpr std::uint64_t memory_for_scripts = 512 * megabyte;

// Of the tests that are listed, for the search for a fix.
constexpr std::size_t most_listed_cases = 2500;

struct FaultNames {
  Verdict verdict;
  const char* kind = "";
};

const FaultNames& names_of(diagnose::Fault fault) {
  static constexpr auto names = std::to_array<FaultNames>({
      {Verdict::compile_error},
      {Verdict::time_limit},
      {Verdict::memory_limit},
      {Verdict::output_limit},
      {Verdict::runtime_error},
      {Verdict::wrong_answer},
      {Verdict::wrong_answer, "debug-output"},
      {Verdict::wrong_answer, "run-together"},
      {Verdict::wrong_answer, "too-few-answers"},
      {Verdict::wrong_answer, "too-many-answers"},
  });
  return names.at(static_cast<std::size_t>(fault));
}

Test test_of(const diagnose::Finding& finding) {
  return {"", finding.input, finding.expected,
          static_cast<std::size_t>(std::ranges::count(finding.expected, '\n'))};
}

Finding finding_of(const diagnose::Finding& found, const OrdinaryProgram& program) {
  const FaultNames& names = names_of(found.fault);
  Finding finding{.verdict = names.verdict,
                  .test = test_of(found),
                  .got = found.got,
                  .kind = names.kind,
                  .heading = *names.kind == '\0' ? "" : std::string(heading(found.fault)),
                  .message = found.message,
                  .cause = found.cause,
                  .claim = found.claim,
                  .mistake = found.mistake,
                  .caveat = found.caveat,
                  .carries_over = found.cases.size() > 1,
                  .trick = found.trick};
  if (!found.reasoning.empty()) finding.message += '\n' + found.reasoning;
  if (names.verdict != Verdict::wrong_answer) finding.stop = program.stop_on(found.input);
  return finding;
}

class GameProblem final : public check::Problem {
 public:
  GameProblem(std::unique_ptr<diagnose::Game> game, Wishes wishes, bool is_on_poj)
      : game_(std::move(game)), wishes_(std::move(wishes)), is_on_poj_(is_on_poj) {
    facts_.one = game_->facts.one;
    facts_.many = game_->facts.many;
    facts_.has_named_tests = false;
    facts_.is_thorough = true;
    facts_.usual_files.insert(facts_.usual_files.begin(), game_->facts.usual_file);
    try {
      for (const std::string& name : wishes_.allowed)
        allowed_.push_back(game_->theorist()->find(name));
    } catch (const Error& error) {
      throw Error(std::string("--allow: ") + error.what());
    }
  }

  [[nodiscard]] const Facts& facts() const override { return facts_; }

  [[nodiscard]] Limits limits(std::optional<Language> language) const override {
    return limits_for(
        language,
        wishes_.time_limit.value_or(is_native(language) ? judge_time() : time_for_scripts),
        wishes_.memory_limit.value_or(is_native(language) ? judge_memory() : memory_for_scripts));
  }

  [[nodiscard]] std::string origin(const Limits& limits) const override {
    const auto in_words = [](Seconds time, std::uint64_t memory) {
      return fmt::format("{:g} s and {} MB", time.count(), memory / megabyte);
    };
    const std::string judge = "The judge allows " + in_words(judge_time(), judge_memory());
    if (limits.time == judge_time() && limits.memory == judge_memory()) return judge + '.';
    return fmt::format("{}. Your program was given {}, {}.", judge,
                       in_words(limits.time, limits.memory),
                       wishes_.time_limit || wishes_.memory_limit
                           ? "as you asked"
                           : "because judges usually give Java and Python more than C and C++");
  }

  [[nodiscard]] const std::vector<check::Listing>& listings() const override {
    std::call_once(is_listed_, [this] { list_tests(); });
    return listings_;
  }

  [[nodiscard]] Test test(std::size_t index) const override {
    return listings().empty() ? Test() : tests_[index];
  }

  [[nodiscard]] check::Judgement judge(const Test& test, std::string_view output) const override {
    check::Marks marks;
    std::string_view answer = test.answer;
    bool has_all = true;
    while (marks.size() < test.cases) {
      const std::string_view word = take_word(output);
      marks.push_back(word == take_word(answer));
      has_all &= !word.empty();
    }
    // With too few words or too many, it is unclear which belongs to which case.
    if (!has_all || !take_word(output).empty()) marks.assign(test.cases, false);
    return {marks, check::Comparison()};
  }

  check::Assessment examine(Runner& runner, bool /*hides_secrets*/, check::Marksheet& /*marksheet*/,
                            const check::Progress& progress) const override {
    OrdinaryProgram program(runner);
    const diagnose::Diagnosis diagnosis =
        diagnose::diagnose(*game_, program, {effort_for(runner), allowed_, progress});
    check::Assessment assessment;
    for (const diagnose::Finding& found : diagnosis.findings)
      assessment.findings.push_back(finding_of(found, program));
    for (const std::string& remark : diagnosis.remarks) assessment.remarks.push_back({remark});
    assessment.mistakes = diagnosis.mistakes;
    assessment.cases = diagnosis.cases;
    return assessment;
  }

  [[nodiscard]] check::WatchResult watch(const check::Watched& build,
                                         check::Depth depth) const override {
    constexpr diagnose::Effort quick{.cases = 2'000, .legal_files = 3, .runs_a_stage = 30};
    const diagnose::Settings settings{
        depth == check::Depth::quick ? quick : diagnose::effort_for_sanitized, allowed_};
    WatchedProgram program(build, (depth == check::Depth::whole ? 3 : 1) * build.limits.time);
    try {
      if (diagnose::passes(*game_, program, settings)) return {};
      const std::optional<diagnose::Finding> found = find_stop(*game_, program, settings);
      return {found ? std::optional(test_of(*found)) : std::nullopt, false};
    } catch (const WatchedProgram::TooSlow&) {
      return {.is_cut_short = true};
    }
  }

  std::optional<bool> passes_all(Runner& runner) const override {
    OrdinaryProgram program(runner);
    return diagnose::passes(*game_, program, {effort_for(runner), allowed_});
  }

  [[nodiscard]] std::optional<check::Remark> remark_on(const Source& source,
                                                       const Sandbox& sandbox) const override {
    if (!is_on_poj_ || source.language != Language::cpp) return std::nullopt;
    const std::string refusal =
        "POJ, the online judge that has this problem, will not compile this";
    if (trimmed(line_with(source.text, "<bits/stdc++.h>")).starts_with('#'))
      return {{refusal + ": it lacks bits/stdc++.h, and has only C++98."}};
    const std::optional<int> line = first_line_beyond(source, "gnu++98", sandbox);
    if (!line) return std::nullopt;
    return {{refusal + ": it has only C++98.", "", *line == 0 ? std::nullopt : line}};
  }

 private:
  [[nodiscard]] Seconds judge_time() const { return Seconds(game_->facts.judge_seconds); }
  [[nodiscard]] std::uint64_t judge_memory() const {
    return static_cast<std::uint64_t>(game_->facts.judge_megabytes) * megabyte;
  }

  static diagnose::Effort effort_for(const Runner& runner) {
    const Source* source = runner.setup.source;
    if (source != nullptr && source->is_native()) return diagnose::effort_for_compiled;
    if (source != nullptr && source->language == Language::java) return diagnose::effort_for_java;
    return diagnose::effort_for_script;
  }

  // The tests grow, so that a wrong edit falls early. A case on which an allowed mistake gives
  // another answer is left out.
  void list_tests() const {
    const auto theorist = allowed_.empty() ? nullptr : game_->theorist();
    const auto has_one_answer = [&](const diagnose::Case& input) {
      const auto agrees = [&](const diagnose::Theory& theory) {
        return theorist->fits(theory, {input, game_->answer(input)});
      };
      return !theorist || (agrees(allowed_) && std::ranges::all_of(allowed_, [&](const auto& one) {
                             return agrees({one});
                           }));
    };
    std::vector<Cases> files{game_->facts.simplest};
    for (const auto& more : {game_->essential_files(), game_->further_files(most_listed_cases)})
      files.insert(files.end(), more.begin(), more.end());
    std::set<diagnose::Case> seen;
    Cases next;
    std::size_t size = 2;
    for (const Cases& file : files) {
      for (const diagnose::Case& input : file) {
        if (seen.size() == most_listed_cases) break;
        if (!seen.insert(input).second || !has_one_answer(input)) continue;
        next.push_back(input);
        if (next.size() < size) continue;
        list_test(std::exchange(next, {}));
        size = std::min(size * 3, game_->facts.most_cases);
      }
    }
    if (!next.empty()) list_test(next);
  }

  void list_test(const Cases& cases) const {
    Test& test = tests_.emplace_back(Test{"", game_->file_text(cases), "", cases.size()});
    for (const diagnose::Case& input : cases) test.answer += game_->answer(input) + '\n';
    listings_.push_back({test.input.size()});
  }

  std::unique_ptr<diagnose::Game> game_;
  Wishes wishes_;
  bool is_on_poj_;
  Facts facts_;
  diagnose::Theory allowed_;

  // A right program needs none of them.
  mutable std::once_flag is_listed_;
  mutable std::vector<Test> tests_;
  mutable std::vector<check::Listing> listings_;
};

}  // namespace

std::unique_ptr<check::Problem> umbrella_game(const umbrella::Variant& variant,
                                              const Wishes& wishes) {
  return std::make_unique<GameProblem>(diagnose::umbrella_game(wishes.seed, variant), wishes,
                                       variant == umbrella::Variant());
}

std::unique_ptr<check::Problem> chase_game(const Wishes& wishes) {
  return std::make_unique<GameProblem>(diagnose::chase_game(wishes.seed), wishes, false);
}

}  // namespace evade::problems
