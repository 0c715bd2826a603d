// Names and sentences, and the list of all that can be said.
#include "umbrella/mistakes/mistake.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "umbrella/mistakes/vocabulary.hpp"

namespace evade::umbrella {
namespace {

constexpr std::size_t classic_count = 12;
constexpr auto npos = std::string_view::npos;

// In the order of `Subject`.
constexpr auto slots = std::to_array<std::string_view>(
    {"<aim>", "<cycle>", "<fate>", "<sought>", "<direction>", "<gun>", "<side>", "<stage>",
     "<move>", "<square>", "<turn>", "<level>", "<order>", "<search>", "<descent>", "<marking>",
     "<lava>", "<footing>", "<keeping>"});

constexpr unsigned bit(Subject subject) { return 1U << static_cast<unsigned>(subject); }

// The subjects that an effect's habit has slots for, as bits.
struct Slots {
  unsigned all = 0, needed = 0;
};

Slots slots_of(const Effect& effect) {
  static const std::vector<Slots> table = [] {
    std::vector<Slots> rows;
    for (const Effect& row : all_effects()) {
      Slots& found = rows.emplace_back();
      for (std::size_t i = 0; i < slots.size(); ++i) {
        const std::size_t at = row.habit.find(slots[i]);
        if (at == npos) continue;
        found.all |= 1U << i;
        const std::size_t brace = row.habit.find_first_of("{[]}", at);
        if (brace == npos || row.habit[brace] == '{' || row.habit[brace] == '[')
          found.needed |= 1U << i;
      }
    }
    return rows;
  }();
  return table[static_cast<std::size_t>(&effect - all_effects().data())];
}

unsigned subjects_of(const Mistake& mistake) {
  unsigned subjects = 0;
  for (const Condition* condition : mistake.conditions()) subjects |= bit(condition->subject);
  return subjects;
}

// `rest` is what follows the name of `begun`.
std::optional<Mistake> parse(const Mistake& begun, std::string_view rest) {
  if (rest.empty()) return begun.complete() ? std::optional(begun) : std::nullopt;
  if (rest[0] != '-') return std::nullopt;
  rest.remove_prefix(1);
  for (const Condition& condition : all_conditions()) {
    if (!rest.starts_with(condition.name) || !begun.takes(condition)) continue;
    if (auto whole = parse(begun.with(condition), rest.substr(condition.name.size()))) return whole;
  }
  return std::nullopt;
}

std::optional<Mistake> parse(std::string_view name) {
  for (const Effect& effect : all_effects()) {
    if (!name.starts_with(effect.name)) continue;
    if (auto mistake = parse(Mistake(effect), name.substr(effect.name.size()))) return mistake;
  }
  return std::nullopt;
}

// In the order of `all_nicknames`.
const std::vector<Mistake>& nicknamed() {
  static const std::vector<Mistake> all = [] {
    std::vector<Mistake> mistakes;
    for (const Nickname& row : all_nicknames()) mistakes.push_back(parse(row.stands_for).value());
    return mistakes;
  }();
  return all;
}

const Nickname* nickname_of(const Mistake& mistake) {
  const auto found = std::find(nicknamed().begin(), nicknamed().end(), mistake);
  if (found == nicknamed().end()) return nullptr;
  return &all_nicknames()[static_cast<std::size_t>(found - nicknamed().begin())];
}

// How many runs of three letters the two have in common, as a share of those in both.
double likeness(std::string_view a, std::string_view b) {
  int shared = 0;
  for (std::size_t i = 0; i + 3 <= a.size(); ++i) shared += b.find(a.substr(i, 3)) == npos ? 0 : 1;
  return 2.0 * shared / static_cast<double>(a.size() + b.size());
}

std::string likely_names(std::string_view typed) {
  constexpr double close = 0.5;
  constexpr std::size_t most = 3;
  std::vector<std::pair<double, std::string>> ranked;
  for (const Mistake& mistake : vocabulary({})) {
    std::string name = mistake.name();
    const double score = likeness(typed.substr(0, 200), name);
    if (score >= close) ranked.emplace_back(-score, std::move(name));
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(std::min(ranked.size(), most));
  std::string names;
  for (const auto& [score, name] : ranked) names += name + ", ";
  if (!names.empty()) return names + "or another name that check gives";
  for (const Mistake& mistake : classic_mistakes()) names += mistake.name() + ", ";
  return names + "or a finer name that check gives";
}

// Adds `mistake`, and all that it becomes with conditions from `left`.
void add_with_conditions(const Mistake& mistake, std::span<const Condition* const> left, int tests,
                         std::vector<Mistake>& mistakes) {
  constexpr int most_tests = 2;
  constexpr int most_oddness = 6;
  if (mistake.oddness() > most_oddness) return;
  if (mistake.complete()) mistakes.push_back(mistake);
  for (std::size_t i = 0; i < left.size(); ++i) {
    const int more = left[i]->holds != nullptr && left[i]->oddness > 0 ? 1 : 0;
    if (tests + more <= most_tests && mistake.takes(*left[i]))
      add_with_conditions(mistake.with(*left[i]), left.subspan(i + 1), tests + more, mistakes);
  }
}

// A condition such as "to the right of column 15" cannot hold in a small level.
bool out_of_reach(const Condition& condition, const Variant& variant) {
  const bool counts_guns = condition.name.starts_with("of-guns-after");
  const bool measures = condition.name.find_first_of("0123456789") != npos && !counts_guns;
  return measures && condition.number + 1 >= static_cast<int>(variant.max_side) &&
         condition.subject != Subject::level && !condition.name.starts_with("in-turn");
}

}  // namespace

Mistake Mistake::named(std::string_view name) {
  std::string_view spelt_out = name;
  for (const Nickname& row : all_nicknames()) {
    if (row.name == name) spelt_out = row.stands_for;
  }
  if (const std::optional<Mistake> mistake = parse(spelt_out)) return *mistake;
  throw Error("found \"" + std::string(name) + "\"; expected one of " + likely_names(name));
}

std::string Mistake::name() const {
  if (const Nickname* nickname = nickname_of(*this)) return std::string(nickname->name);
  std::string name(effect_->name);
  for (const Condition* condition : conditions()) name += '-' + condition->name;
  return name;
}

std::string Mistake::habit(const Beams& beams) const {
  const Nickname* nickname = nickname_of(*this);
  if (nickname != nullptr && (!nickname->needs_usual_cycle || beams.letters() == Beams().letters()))
    return std::string(nickname->habit);

  std::string text(effect_->habit);
  for (const Condition* condition : conditions()) {
    const std::string_view slot = slots[static_cast<std::size_t>(condition->subject)];
    text.replace(text.find(slot), slot.size(), condition->words);
  }
  for (std::size_t open = 0; (open = text.find('[')) != npos;)
    text.erase(open, text.find(']') - open + 1);
  for (std::size_t open = 0; (open = text.find('{')) != npos;) {
    const std::string group = text.substr(open + 1, text.find('}') - open - 1);
    const std::size_t bar = group.find('|');
    const std::string otherwise = bar == npos ? "" : group.substr(bar + 1);
    text.replace(open, group.size() + 2,
                 group.find('<') == npos ? group.substr(0, bar) : otherwise);
  }
  return text;
}

bool Mistake::takes(const Condition& condition) const {
  // A move is made only when he lands, and a breadth-first search does not descend.
  const unsigned subject = bit(condition.subject);
  unsigned rivals = subject;
  for (const unsigned pair :
       {bit(Subject::stage) | bit(Subject::move), bit(Subject::search) | bit(Subject::descent)})
    rivals |= (subject & pair) != 0 ? pair : 0;
  return count_ < most_conditions && (subjects_of(*this) & rivals) == 0 &&
         (slots_of(*effect_).all & subject) != 0;
}

Mistake Mistake::with(const Condition& condition) const {
  Mistake narrower = *this;
  std::size_t place = narrower.count_++;
  for (; place > 0 && conditions_[place - 1]->subject > condition.subject; --place)
    narrower.conditions_.at(place) = conditions_[place - 1];
  narrower.conditions_.at(place) = &condition;
  return narrower;
}

Mistake Mistake::without(const Condition& condition) const {
  Mistake wider(*effect_);
  for (const Condition* kept : conditions()) {
    if (kept != &condition) wider = wider.with(*kept);
  }
  return wider;
}

bool Mistake::complete() const { return (slots_of(*effect_).needed & ~subjects_of(*this)) == 0; }

int Mistake::oddness() const {
  int sum = effect_->oddness;
  for (const Condition* condition : conditions()) sum += condition->oddness;
  return sum;
}

const std::vector<Mistake>& classic_mistakes() {
  static const std::vector<Mistake> all(nicknamed().begin(), nicknamed().begin() + classic_count);
  return all;
}

std::vector<Mistake> vocabulary(const Variant& variant) {
  std::vector<Mistake> mistakes;
  for (const Effect& effect : all_effects()) {
    std::vector<const Condition*> conditions;
    for (const Condition& condition : all_conditions()) {
      if (Mistake(effect).takes(condition) && !out_of_reach(condition, variant))
        conditions.push_back(&condition);
    }
    add_with_conditions(Mistake(effect), conditions, 0, mistakes);
  }
  std::stable_sort(mistakes.begin(), mistakes.end(),
                   [](const Mistake& a, const Mistake& b) { return a.oddness() < b.oddness(); });
  return mistakes;
}

std::vector<Mistake> likely_mistakes(const Variant& variant) {
  std::vector<Mistake> likely = classic_mistakes();
  for (const Mistake& mistake : vocabulary(variant)) {
    if (mistake.oddness() <= (mistake.conditions().size() <= 1 ? 4 : 3)) likely.push_back(mistake);
  }
  return likely;
}

bool restates(const Mistake& a, const Mistake& b) {
  const auto hook = [](const Mistake& one) {
    const Hook own = one.effect().hook;
    return own == Hook::ignore_both || own == Hook::overlook ? Hook::ignore_beam : own;
  };
  // Reactions differ in the statement to look for: continue, break or return.
  if (hook(a) != hook(b) || (hook(a) == Hook::react && &a.effect() != &b.effect())) return false;
  constexpr unsigned tests = bit(Subject::order) - bit(Subject::fate);
  const unsigned of_a = subjects_of(a) & tests;
  const unsigned of_b = subjects_of(b) & tests;
  return (of_a & ~of_b) == 0 || (of_b & ~of_a) == 0 || std::popcount(of_b) > 1;
}

}  // namespace evade::umbrella
