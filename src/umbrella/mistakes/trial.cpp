#include "umbrella/mistakes/trial.hpp"

#include <algorithm>
#include <iterator>

namespace evade::umbrella {
namespace {

constexpr std::uint64_t work_on_foils = 1'500'000;

// The other suspects, and whatever still fits of `theory` with one more condition.
std::vector<Foil> rivals_of(const Theory& theory, std::span<const Theory> suspects,
                            Evidence& evidence) {
  constexpr std::size_t levels_each = 2;
  std::vector<Foil> rivals;
  for (const Theory& other : suspects) {
    if (other != theory) rivals.push_back({other, levels_each});
  }
  for (std::size_t i = 0; i < theory.size(); ++i) {
    for (const Condition& condition : all_conditions()) {
      if (!theory[i].takes(condition)) continue;
      Theory narrower = theory;
      narrower[i] = theory[i].with(condition);
      const bool is_new = std::find(suspects.begin(), suspects.end(), narrower) == suspects.end();
      if (is_new && evidence.fits(narrower)) rivals.push_back({narrower, levels_each});
    }
  }
  return rivals;
}

// `theory` without each of its mistakes, and without each of their conditions.
std::vector<Foil> parts_of(const Theory& theory, std::size_t count) {
  std::vector<Foil> parts;
  for (std::size_t i = 0; i < theory.size(); ++i) {
    parts.push_back({without(theory, i), count / 4 / theory.size() + 1});
    for (const Condition* condition : theory[i].conditions()) {
      Theory wider = theory;
      wider[i] = theory[i].without(*condition);
      if (condition->holds != nullptr) parts.push_back({wider, count / 24 + 1});
    }
  }
  return parts;
}

}  // namespace

std::vector<Grid> trial_of(const Theory& theory, std::span<const Theory> suspects,
                           std::span<const Mistake> further, std::size_t count, Evidence& evidence,
                           Probes& probes) {
  std::vector<Grid> levels;
  const auto add = [&](std::vector<Grid> more) {
    std::move(more.begin(), more.end(), std::back_inserter(levels));
  };
  // A few tiny ones, which are the best to show to a student.
  for (const int squares : {4, 9, Probes::small_size}) {
    std::vector<Foil> foils;
    for (std::size_t i = 0; i < theory.size(); ++i) foils.push_back({without(theory, i), 2});
    add(probes.telling(theory, foils, count / 20, work_on_foils / 64, squares));
  }
  for (std::vector<Foil> foils : {rivals_of(theory, suspects, evidence), parts_of(theory, count)})
    add(probes.telling(theory, foils, count * 2 / 5, work_on_foils));
  add(probes.revealing(theory, further, count - levels.size()));
  return levels;
}

// Each must be needed for several answers. And a fine mistake that the others nearly always hide is
// not believed: it is more likely a patch over what they fail to explain.
bool is_supported(const Theory& theory, Evidence& evidence, Probes& probes) {
  constexpr std::size_t least_answers = 8;
  constexpr std::size_t chances = 64;
  constexpr std::ptrdiff_t least_shown = 5;
  if (evidence.support(theory, least_answers) < least_answers) return false;
  for (std::size_t i = 0; i < theory.size() && theory.size() > 1; ++i) {
    Foil alone{{theory[i]}, chances};
    if (is_classic(alone.theory)) continue;
    const std::vector<Grid> levels = probes.telling({}, {&alone, 1}, chances, work_on_foils);
    const Theory others = without(theory, i);
    const auto shows = [&](const Grid& level) {
      return probes.wins(level, theory) != probes.wins(level, others);
    };
    if (std::count_if(levels.begin(), levels.end(), shows) < least_shown) return false;
  }
  return true;
}

}  // namespace evade::umbrella
