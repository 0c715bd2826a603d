#include "repair/repair.hpp"

#include <algorithm>
#include <map>

#include "repair/evidence.hpp"
#include "repair/rules/table.hpp"
#include "text/phrase.hpp"
#include "text/snippets.hpp"

namespace evade::repair {
namespace {

using Verified = Verification::Result;

constexpr std::size_t most_source_bytes = 64 << 10;
constexpr std::size_t most_tokens = 12'000;
constexpr std::size_t most_steps = 3;
constexpr int most_verifications = 4;
constexpr int any_cost = 500;
constexpr int cost_of_the_likely = 55;
constexpr int cost_of_the_obvious = 12;

// All of the CPU, on both cores together.
constexpr Seconds time_for_all{8};
constexpr Seconds time_for_one_edit{3.5};
constexpr Seconds time_for_a_further_pass{1};
constexpr Seconds time_for_a_later_step{1.5};

// The source after some steps.
struct Draft {
  std::string text;
  std::vector<Stop> stops;
  WrongOutputs wrong_outputs{};
  std::vector<Step> steps{};

  bool is_credible = true;  // as a part, if the rest cannot be mended

  // The line of the given source that a line of `text` is; nothing if a step wrote it.
  [[nodiscard]] std::optional<int> origin(int line) const {
    std::map<int, int> added;
    for (const Step& step : steps) {
      for (const Change& change : step.changes)
        added[change.line] = static_cast<int>(std::ranges::count(change.new_text, '\n'));
    }
    for (const auto& [changed, more] : added) {
      if (line < changed) break;
      if (line <= changed + more) return std::nullopt;
      line -= more;
    }
    return line;
  }

  [[nodiscard]] Draft after(const Edit& edit, const Tokens& tokens) const {
    Draft next{with_lines(tokens, edit.lines), {}, {}, steps, is_credible};
    Step step{
        {}, std::string(edit.rule->name), std::string(edit.rule->slip), edit.rule->may_quote_tests};
    for (const auto& [line, new_text] : edit.lines)
      step.changes.push_back(
          {origin(line).value_or(0), std::string(tokens.line_text(line)), new_text});
    next.steps.push_back(std::move(step));
    return next;
  }
};

// Unlike an overrun, that cannot be overlooked: what it does differs from build to build.
bool is_unset(const Stop& stop) { return stop.kind == Stop::Kind::unset_value; }

// That is no fix where the judge gives the input in a file.
bool turns_to_standard_input(const Edit& edit, const Tree& tree) {
  return edit.rule == &rules.leftover_file &&
         std::ranges::any_of(edit.lines, [&](const NewLine& one) {
           const std::string both = one.text + std::string(tree.tokens.line_text(one.line));
           return has(both, "stdin") || has(both, "setIn");
         });
}

class Search {
 public:
  explicit Search(const Request& request) : request_(request), suite_(request) {}

  Result run() {
    Draft source{request_.setup.source->text, request_.stops};
    for (const Suite::Entry& entry : suite_.entries) {
      if (entry.test.fails) source.wrong_outputs[entry.input] = entry.test.output;
    }
    // A memory error may be the whole bug. If not, it is overlooked until the answers are right.
    if (std::ranges::none_of(source.stops, &Stop::by_sanitizer)) {
      mend(source, Strictness::indexes);
    } else if (!mend(source, Strictness::everything)) {
      std::erase_if(source.stops, [](const Stop& stop) { return stop.by_sanitizer; });
      overlooks_an_error_ = true;
      if (has_wrong_answers()) mend(source, Strictness::nothing);
    }
    if (result_.steps.empty() && part_ && result_.search != Result::Search::too_few_tests)
      verify(*part_);
    if (result_.steps.size() == most_steps && result_.verification.result == Verified::passes)
      drop_a_needless_step();
    if (!result_.steps.empty())
      return {.steps = result_.steps, .verification = result_.verification};
    return result_;
  }

 private:
  [[nodiscard]] bool has_wrong_answers() const {
    return std::ranges::any_of(request_.tests, [](const Test& test) {
      return test.fails && !all_right(test.judge(test.output));
    });
  }

  [[nodiscard]] bool is_spent() const {
    return time_left_ <= Seconds(0) || verifications_ >= most_verifications;
  }

  void cut_short(std::string why) {
    if (result_.search != Result::Search::finished) return;
    result_.search = Result::Search::cut_short;
    result_.why = std::move(why);
  }

  [[nodiscard]] std::vector<Example> failures_of(const Draft& draft) const {
    std::vector<Example> failures;
    for (const Suite::Entry& entry : suite_.entries) {
      if (const auto wrong = draft.wrong_outputs.find(entry.input);
          wrong != draft.wrong_outputs.end())
        failures.push_back({entry.test.input, entry.test.answer, wrong->second});
    }
    return failures;
  }

  std::vector<Edit> edits_of(const Draft& draft, const Tree& tree) {
    std::vector<Example> examples;
    for (const Suite::Entry& entry : suite_.entries) {
      const auto wrong = draft.wrong_outputs.find(entry.input);
      if (wrong == draft.wrong_outputs.end())
        examples.push_back({entry.test.input, entry.test.answer});
      else if (!wrong->second.empty() || wrong == draft.wrong_outputs.begin())  // or it is unknown
        examples.push_back({entry.test.input, entry.test.answer, wrong->second});
    }
    std::vector<Edit> edits =
        list_edits(tree, clues_from(examples, draft.stops, request_.carries_over));
    std::erase_if(edits, [&](const Edit& edit) {
      if (!request_.setup.input_file.empty() && turns_to_standard_input(edit, tree)) return true;
      return std::ranges::any_of(edit.lines,
                                 [&](const NewLine& one) { return !draft.origin(one.line); });
    });
    return edits;
  }

  // Looks for the next step, and those after it. True if the search is over.
  bool mend(const Draft& draft, Strictness strictness) {
    request_.on_progress(draft.steps.empty() ? "looking for a fix" : "looking for a further bug");
    const Tree tree(draft.text, request_.setup.source->language);
    const std::vector<Edit> edits = edits_of(draft, tree);
    Sieve sieve(request_, suite_, tree, edits, strictness);
    // Such a test passes when it is built as a judge would, so it would stand in a fix's way.
    const auto misleads = [&](const Baseline::Row& row) {
      return row.fails() && !row.entry->test.fails && !row.entry->is_wanted;
    };
    if (strictness != Strictness::everything && !request_.is_thorough &&
        sieve.baseline.forget(misleads) && strictness == Strictness::indexes &&
        draft.steps.empty() && tree.tokens.is_native())
      return mend(draft, Strictness::nothing);
    if (sieve.baseline.targets().empty()) {
      cut_short(sieve.is_built()
                    ? "the failure does not show in the quick runs that try the changes"
                    : "the changes could not be compiled together");
      return mend_blindly(draft, tree, edits);
    }

    const bool is_first = draft.steps.empty() && strictness != Strictness::everything;
    const bool is_too_slow = sieve.baseline.targets().front()->steps == 0;
    Sieve::Pass pass{0, is_first ? any_cost : cost_of_the_likely,
                     shortage_.empty() ? 0 : margin_for_rivals,
                     is_first ? time_for_one_edit : time_for_a_later_step};
    if (is_too_slow) pass.time = time_for_a_further_pass;
    if (mend_at_once(draft, tree, sieve, pass)) return true;
    if ((is_first || (draft.steps.empty() && !has_wrong_answers())) && sieve.untried() > 0)
      cut_short("there was time to try only the likeliest " +
                grouped(edits.size() - sieve.untried()) + " of " + counted(edits.size(), "change"));
    if (draft.steps.size() + 1 == most_steps ||
        (strictness == Strictness::everything && std::ranges::none_of(draft.stops, is_unset)))
      return false;

    // The smallest failing test may need two steps, and another only one.
    pass = {0, cost_of_the_likely, 0, time_for_a_further_pass};
    while (!is_too_slow && !is_spent() && ++pass.target < 3) time_left_ -= sieve.sift(pass);
    std::vector<const Candidate*> parts = best_parts(sieve.candidates);
    parts.resize(std::min<std::size_t>(parts.size(), draft.steps.empty() ? 2 : 1));
    for (const Candidate* part : parts) {
      Draft next = draft.after(*part->edit, tree.tokens);
      next.wrong_outputs = part->score.wrong_outputs;
      if (next.steps.back().changes[0].new_text.find('\n') == std::string::npos)
        next.stops = draft.stops;
      next.is_credible = next.is_credible && part == parts.front() && stands_alone(*part);
      if (next.is_credible) part_ = next;
      if (!is_spent() && mend(next, strictness)) return true;
    }
    if (time_left_ <= Seconds(0)) cut_short("there was no time to look for a further bug");
    return false;
  }

  // With one more edit. Each fix that the whole check refutes leaves a test behind.
  bool mend_at_once(const Draft& draft, const Tree& tree, Sieve& sieve, Sieve::Pass pass) {
    while (!is_spent()) {
      const Seconds spent = sieve.sift(pass);
      time_left_ -= spent;
      pass.time -= spent;
      const auto fix = std::ranges::find_if(sieve.candidates, &Candidate::is_fix);
      if (fix == sieve.candidates.end() || (!draft.steps.empty() && !earns_its_step(*fix)))
        return false;
      if (!shortage_.empty() && !is_singled_out(*fix, sieve.candidates, request_.tests.size(),
                                                failures_of(draft), overlooks_an_error_)) {
        if (!draft.steps.empty()) return false;
        result_ = {.search = Result::Search::too_few_tests,
                   .why = shortage_,
                   .suspect_line = common_line(sieve.candidates)};
        return true;
      }
      if (offer(draft.after(*fix->edit, tree.tokens))) return true;
      fix->is_refuted = true;
      sieve.take_new_tests();
    }
    return false;
  }

  // Where mutants tell nothing, the likeliest edits go straight to the whole check.
  bool mend_blindly(const Draft& draft, const Tree& tree, const std::vector<Edit>& edits) {
    if (!shortage_.empty() && draft.stops.empty()) return false;
    int tries = 0;
    return std::ranges::any_of(edits, [&](const Edit& edit) {
      // Any other edit that passed might only have moved some memory about.
      const bool is_likely =
          edit.cost <= cost_of_the_obvious && (edit.toggles.empty() || !draft.stops.empty());
      return is_likely && tries++ < 2 && !is_spent() && offer(draft.after(edit, tree.tokens));
    });
  }

  // True if the search is over.
  bool offer(Draft draft) {
    const bool had_answers = result_.verification.result == Verified::answers_pass;
    const Verification verification = verify(draft);
    if (verification.result == Verified::passes || verification.result == Verified::unchecked)
      return true;
    draft.stops = verification.stops;
    if (verification.result != Verified::answers_pass) {
      // The first bug may have kept an unset variable out of sight.
      return draft.steps.size() == 1 && std::ranges::none_of(request_.stops, is_unset) &&
             std::ranges::any_of(draft.stops, is_unset) && mend(draft, Strictness::everything);
    }
    // What is left is the memory error, which an edit for its sake has failed to mend.
    if (had_answers || !has_wrong_answers()) return false;
    overlooks_an_error_ = false;
    time_left_ = std::max(time_left_, time_for_a_further_pass);
    verifications_ = most_verifications - 2;
    if (draft.steps.size() < most_steps) mend(draft, Strictness::everything);
    return true;
  }

  // An early step may only have eased a bug that a later one then mended.
  void drop_a_needless_step() {
    const Tokens tokens(request_.setup.source->text, request_.setup.source->language);
    for (std::ptrdiff_t dropped = 0; dropped + 1 < std::ssize(result_.steps); ++dropped) {
      std::vector<Step> steps = result_.steps;
      steps.erase(steps.begin() + dropped);
      std::vector<NewLine> lines;
      for (const Step& step : steps) {
        for (const Change& change : step.changes) lines.push_back({change.line, change.new_text});
      }
      std::ranges::sort(lines);
      if (verify({with_lines(tokens, lines), {}, {}, steps}).result == Verified::passes) return;
    }
  }

  // Keeps the draft as the result, if it is the best so far.
  Verification verify(const Draft& draft) {
    ++verifications_;
    request_.on_progress("checking a change to line " +
                         std::to_string(draft.steps.back().changes[0].line));
    Verification verification = request_.verify(draft.text);
    if (verification.counterexample) suite_.add(*verification.counterexample, true);
    if (verification.result == Verified::unchecked)
      cut_short("a change could not be checked in full");
    const bool is_worth_telling =
        verification.result == Verified::passes ||
        (result_.steps.empty() &&
         (verification.result == Verified::answers_pass
              ? has_wrong_answers()
              : verification.result == Verified::mends_part && part_ && &draft == &*part_));
    if (is_worth_telling) {
      result_.steps = draft.steps;
      result_.verification = verification;
    } else if (verifications_ == most_verifications) {
      cut_short("several changes looked right, but failed the whole check");
    }
    return verification;
  }

  const Request& request_;
  const std::string shortage_ = shortage_of_tests(request_);
  Suite suite_;
  Result result_;
  std::optional<Draft> part_;
  Seconds time_left_ = time_for_all;
  int verifications_ = 0;
  bool overlooks_an_error_ = false;
};

}  // namespace

Result find_repair(const Request& request) {
  const auto skipped = [](std::string why) {
    return Result{Result::Search::skipped, std::move(why)};
  };
  const Source& source = *request.setup.source;
  if (source.text.size() > most_source_bytes) return skipped("the source is over 64 KB");
  const Tree tree(source.text, source.language);
  if (tree.tokens.size() > most_tokens)
    return skipped("the source has over " + grouped(most_tokens) + " words and symbols");
  if (!request.sandbox.guarded && computes_a_path(tree))
    return skipped(
        "the source works out a path or a command, and there is no guard to run changed copies of "
        "it under");
  return Search(request).run();
}

}  // namespace evade::repair
