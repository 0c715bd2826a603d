#include "umbrella/mistakes/evidence.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace evade::umbrella {
namespace {

constexpr std::size_t most_suspects = 40;

// Several far-fetched mistakes at once are more likely a patchwork that mimics one unknown mistake.
constexpr int most_oddness_together = 8;
constexpr int any_oddness = 1 << 30;

// A large level is asked only when no small one refutes a theory.
bool is_small(const Grid& grid) { return grid.squares() <= 200; }

bool contains(const Theory& theory, const Mistake& mistake) {
  return std::find(theory.begin(), theory.end(), mistake) != theory.end();
}

bool includes(const Theory& theory, const Theory& part) {
  return std::all_of(part.begin(), part.end(),
                     [&](const Mistake& mistake) { return contains(theory, mistake); });
}

bool includes_any(const Theory& theory, const std::vector<Theory>& parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const Theory& part) { return includes(theory, part); });
}

}  // namespace

bool is_classic(const Theory& theory) { return includes(classic_mistakes(), theory); }

int oddness(const Theory& theory) {
  int sum = 0;
  for (const Mistake& mistake : theory)
    sum += theory.size() > 1 && contains(classic_mistakes(), mistake) ? 1 : mistake.oddness();
  return sum;
}

Theory without(Theory theory, std::size_t place) {
  theory.erase(theory.begin() + static_cast<std::ptrdiff_t>(place));
  return theory;
}

bool Evidence::has_room_for(const Grid& grid) const { return is_small(grid) || large_levels_ < 16; }

void Evidence::add(const Grid& grid, bool said_won) {
  large_levels_ += is_small(grid) ? 0U : 1U;
  const bool wrong = model_.wins(grid, {}) != said_won;
  wrong_answers_ += wrong ? 1 : 0;
  order_.insert(wrong && is_small(grid) ? order_.begin() : order_.end(), answers_.size());
  answers_.push_back({grid, said_won});
}

bool Evidence::fits(const Theory& theory) {
  const auto refuter = std::find_if_not(order_.begin(), order_.end(),
                                        [&](std::size_t i) { return fits(theory, answers_[i]); });
  if (refuter == order_.end()) return true;
  if (is_small(answers_[*refuter].grid)) std::rotate(order_.begin(), refuter, refuter + 1);
  return false;
}

std::size_t Evidence::support(const Theory& theory, std::size_t enough) {
  for (std::size_t i = 0; i < theory.size(); ++i) {
    const Theory others = without(theory, i);
    std::size_t count = 0;
    for (std::size_t k = 0; k < answers_.size() && count < enough; ++k)
      count += fits(others, answers_[k]) ? 0U : 1U;
    enough = count;
  }
  return enough;
}

// There are too many pairs to try. But each mistake of a pair explains some of the answers by
// itself, so only the theories that come nearest are given a further mistake.
std::vector<Theory> Evidence::suspects(std::uint64_t limit) {
  constexpr std::array<std::size_t, 2> bases_to_try{10, 3};
  std::vector<Theory> found;
  add_classic_sets(found);
  add_with_one_more({}, any_oddness, found, work() + limit);
  if (found.empty()) add_plain_pairs(found, limit);
  Theory core;
  for (const std::size_t count : bases_to_try) {
    if (!found.empty()) break;
    const std::vector<Theory> bases = nearest_with_one_more(core, limit);
    if (bases.empty()) break;
    for (std::size_t i = 0; i < std::min(count, bases.size()); ++i) {
      if (found.empty() || i < count / 2)
        add_with_one_more(bases[i], most_oddness_together - oddness(bases[i]), found, limit);
    }
    core = bases[0];
  }
  const auto rank = [](const Theory& theory) {
    return is_classic(theory) ? static_cast<int>(theory.size()) - 100 : oddness(theory);
  };
  std::stable_sort(found.begin(), found.end(),
                   [&](const Theory& a, const Theory& b) { return rank(a) < rank(b); });
  return found;
}

void Evidence::add_classic_sets(std::vector<Theory>& found) {
  const std::vector<Mistake>& classics = classic_mistakes();
  Theory theory;
  for (int size = 1; size <= static_cast<int>(classics.size()); ++size) {
    for (unsigned set = 0; set < 1U << classics.size() && found.size() < most_suspects / 4; ++set) {
      if (std::popcount(set) != size) continue;
      theory.clear();
      for (std::size_t i = 0; i < classics.size(); ++i) {
        if ((set >> i & 1) != 0) theory.push_back(classics[i]);
      }
      if (!includes_any(theory, found) && fits(theory)) found.push_back(theory);
    }
  }
}

// These need not come near one at a time: one may hide the other, or show too seldom.
void Evidence::add_plain_pairs(std::vector<Theory>& found, std::uint64_t limit) {
  for (const Mistake& classic : classic_mistakes()) {
    // Most public solutions fire the extra shot.
    const bool common = classic.effect().hook == Hook::extra_shot;
    add_with_one_more({classic}, common ? any_oddness : 3, found, limit);
  }
  for (std::size_t i = 0; vocabulary_[i].oddness() <= 2 && found.size() < most_suspects; ++i)
    add_with_one_more({vocabulary_[i]}, 2, found, limit);
}

void Evidence::add_with_one_more(const Theory& base, int most_oddness, std::vector<Theory>& found,
                                 std::uint64_t limit) {
  const std::size_t most = found.size() + (base.empty() ? most_suspects : most_suspects / 4);
  Theory theory = base;
  theory.push_back(vocabulary_[0]);
  for (const Mistake& mistake : vocabulary_) {
    if (found.size() >= most || work() >= limit || mistake.oddness() > most_oddness) break;
    theory.back() = mistake;
    if (contains(base, mistake) || !fits(theory)) continue;
    Theory needed = needed_part(theory);
    if (!includes_any(needed, found)) found.push_back(std::move(needed));
  }
}

// Judges by a sample of the wrong answers and of the right ones. Of the theories that answer the
// sample alike, only the least odd is given.
std::vector<Theory> Evidence::nearest_with_one_more(const Theory& base, std::uint64_t limit) {
  constexpr std::size_t sample_size = 32;
  std::vector<const Answer*> unexplained;
  std::vector<const Answer*> explained;
  for (std::size_t i = 0; i < answers_.size(); ++i) {
    // Every other one has refuted some theory of late; the rest are as they came.
    const Answer& answer = answers_[i % 2 == 0 ? order_[i / 2] : i / 2];
    if (!is_small(answer.grid)) continue;
    auto& sample = fits(base, answer) ? explained : unexplained;
    if (sample.size() < sample_size &&
        std::find(sample.begin(), sample.end(), &answer) == sample.end())
      sample.push_back(&answer);
  }

  // A misfit where `base` fits counts double, since one mistake seldom undoes another.
  const int hopeless = static_cast<int>(unexplained.size()) * 7 / 8 + 1;
  std::map<std::uint64_t, std::pair<int, Theory>> by_misfits;
  Theory theory = base;
  theory.push_back(vocabulary_[0]);
  for (const Mistake& mistake : vocabulary_) {
    if (work() >= limit || mistake.oddness() > most_oddness_together / 2) break;
    theory.back() = mistake;
    std::uint64_t misfits = 0;
    int faults = 0;
    for (std::size_t i = 0; i < sample_size && faults < hopeless; ++i) {
      if (i < unexplained.size() && !fits(theory, *unexplained[i])) {
        misfits |= std::uint64_t{1} << i;
        ++faults;
      }
      if (i < explained.size() && !fits(theory, *explained[i])) {
        misfits |= std::uint64_t{1} << (sample_size + i);
        faults += 2;
      }
      if (i == sample_size / 4 && faults > static_cast<int>(i)) faults = hopeless;
    }
    if (faults < hopeless) by_misfits.try_emplace(misfits, faults + mistake.oddness(), theory);
  }

  std::multimap<int, Theory> by_faults;
  for (auto& [misfits, scored] : by_misfits) by_faults.insert(std::move(scored));
  std::vector<Theory> nearest;
  for (auto& [faults, near] : by_faults) nearest.push_back(std::move(near));
  return nearest;
}

Theory Evidence::needed_part(Theory theory) {
  for (std::size_t i = 0; i + 1 < theory.size();) {
    if (Theory others = without(theory, i); fits(others)) {
      theory = std::move(others);
    } else {
      ++i;
    }
  }
  return theory;
}

}  // namespace evade::umbrella
