#include "repair/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>

#include "repair/rules/table.hpp"
#include "text/lines.hpp"
#include "text/words.hpp"

namespace evade::repair {
namespace {

constexpr std::size_t enough_tests = 16;
constexpr std::size_t enough_failures = 3;

// A fix is offered if the tests bear out its cost. docs/fixes.md says how these were fitted.
constexpr double cost_of_any_fix = 5;
constexpr int most_cost_borne_out = 64;
constexpr double borne_by_a_doubling = 10;  // of the tests, or of the answers that it puts right
constexpr double borne_by_doubled_failures = 30;
constexpr std::size_t most_telling_bytes = 200;
constexpr double cost_of_doubled_rivals = 35;
constexpr int cost_of_tailoring = 35;
constexpr int cost_past_an_error = 20;
constexpr double share_of_a_suspect = 0.9;

// Each doubling of the cases that a step mends makes up for so much cost.
constexpr double worth_of_a_doubling = 12;
constexpr double most_net_cost_of_a_step = 30;
constexpr double most_net_cost_alone = 5;

double net_cost(const Candidate& step) {
  return step.cost - worth_of_a_doubling * std::log2(std::max(step.score.gain(), 1L));
}

// These rules can single out one test, and so pass it whatever the bug is.
bool is_tailored(const Rule* rule) {
  return rule == &rules.special_case || rule == &rules.missing_edge ||
         rule == &rules.needless_test || rule == &rules.wrong_number;
}

std::multiset<std::string_view> take_words_of_line(std::string_view& text) {
  const std::vector<std::string_view> words = words_in(take_line(text));
  return {words.begin(), words.end()};
}

// Of the words that the output lacks or has too many, line by line, with a blank for each.
std::size_t bytes_amiss(const Example& failure) {
  std::vector<std::string_view> amiss;
  std::string_view answer = failure.answer;
  for (std::string_view output = failure.wrong_output.value_or("");
       amiss.size() < most_telling_bytes && !(answer.empty() && output.empty());)
    std::ranges::set_symmetric_difference(take_words_of_line(answer), take_words_of_line(output),
                                          std::back_inserter(amiss));
  std::size_t bytes = 0;
  for (const std::string_view word : amiss) bytes += word.size() + 1;
  return bytes;
}

int line_of(const Candidate& candidate) { return candidate.edit->lines[0].line; }

}  // namespace

std::string shortage_of_tests(const Request& request) {
  if (request.is_thorough) return "";
  if (request.tests_in_all < enough_tests) return "these tests are too few";
  return request.failures_in_all < enough_failures ? "the failing tests are too few" : "";
}

bool is_singled_out(const Candidate& fix, const std::vector<Candidate>& candidates,
                    std::size_t tests, const std::vector<Example>& failures,
                    bool overlooks_an_error) {
  const auto is_rival = [&](const Candidate& other) {
    return &other != &fix && other.score.is_perfect() &&
           other.edit->cost <= fix.cost + margin_for_rivals;
  };
  const auto rivals = std::ranges::count_if(candidates, is_rival);
  const double doubt = cost_of_any_fix + fix.cost + cost_of_doubled_rivals * std::log2(1 + rivals) +
                       when(is_tailored(fix.edit->rule), cost_of_tailoring) +
                       when(overlooks_an_error, cost_past_an_error);
  // Any change may turn NO into YES, but a long answer is seldom met by chance.
  std::size_t bytes = 1;
  for (const Example& failure : failures) bytes += bytes_amiss(failure);
  const double support =
      borne_by_doubled_failures * std::log2(std::max<std::size_t>(failures.size(), 1)) +
      borne_by_a_doubling * std::log2(tests * std::min(bytes, most_telling_bytes));
  return fix.cost <= most_cost_borne_out && doubt <= support;
}

std::optional<int> common_line(const std::vector<Candidate>& candidates) {
  std::map<int, double> weights;
  double total = 0;
  for (const Candidate& candidate : candidates) {
    if (!candidate.score.is_perfect()) continue;
    const double weight = std::pow(3, -candidate.cost / 10.0);
    weights[line_of(candidate)] += weight;
    total += weight;
  }
  for (const auto& [line, weight] : weights) {
    if (weight >= share_of_a_suspect * total) return line;
  }
  return std::nullopt;
}

bool earns_its_step(const Candidate& step) { return net_cost(step) <= most_net_cost_of_a_step; }

std::vector<const Candidate*> best_parts(const std::vector<Candidate>& candidates) {
  std::vector<const Candidate*> parts;
  for (const Candidate& part : candidates) {
    if (!part.switches_off && !part.score.is_perfect() && part.score.is_progress() &&
        earns_its_step(part))
      parts.push_back(&part);
  }
  std::ranges::stable_sort(parts, {}, [](const Candidate* part) { return net_cost(*part); });
  // A second edit of the same line is most likely the same idea.
  std::set<int> lines;
  std::erase_if(parts, [&](const Candidate* part) { return !lines.insert(line_of(*part)).second; });
  return parts;
}

bool stands_alone(const Candidate& part) {
  // To take out the code that holds a bug, or to jump past it, passes more tests too.
  if (part.edit->rule == &rules.needless_statement || part.edit->rule == &rules.wrong_jump)
    return false;
  const double doubt = net_cost(part) + when(is_tailored(part.edit->rule), cost_of_tailoring);
  return part.score.mended > 0 && part.score.broken == 0 && doubt <= most_net_cost_alone &&
         2 * part.score.mended >= part.score.left;
}

}  // namespace evade::repair
