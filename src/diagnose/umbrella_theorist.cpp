// Finds the theory that fits an umbrella solver's answers, and then tries hard to refute it.
#include <algorithm>
#include <map>

#include "diagnose/theorist.hpp"
#include "umbrella/mistakes/evidence.hpp"
#include "umbrella/mistakes/probes.hpp"

namespace evade::diagnose {
namespace {

using umbrella::Condition;
using umbrella::Foil;
using umbrella::Grid;
using Guess = umbrella::Theory;

// Nothing for a word that is no answer.
std::optional<bool> said_won(const Observation& seen) {
  if (seen.answer == umbrella::answer_word(true)) return true;
  if (seen.answer == umbrella::answer_word(false)) return false;
  return std::nullopt;
}

// The likelier mistakes, which any set of levels should show.
std::vector<umbrella::Mistake> likely_mistakes(const umbrella::Variant& variant) {
  std::vector<umbrella::Mistake> likely = umbrella::classic_mistakes();
  for (const umbrella::Mistake& mistake : vocabulary(variant)) {
    const bool plain = mistake.conditions().size() <= 1 && mistake.oddness() <= 4;
    if (plain || mistake.oddness() <= 3) likely.push_back(mistake);
  }
  return likely;
}

// Whether the two say much the same: they act at one point of the model, and one has conditions on
// all the subjects that the other has.
bool restates(const umbrella::Mistake& a, const umbrella::Mistake& b) {
  using umbrella::Hook;
  const auto hook = [](const umbrella::Mistake& one) {
    return one.effect().hook == Hook::ignore_both ? Hook::ignore_beam : one.effect().hook;
  };
  const auto subjects = [](const umbrella::Mistake& one) {
    unsigned set = 0;
    for (const Condition* condition : one.conditions()) {
      if (condition->holds != nullptr) set |= 1U << static_cast<unsigned>(condition->subject);
    }
    return set;
  };
  const unsigned both = subjects(a) | subjects(b);
  // Reactions differ in the statement that a student should look for: continue, break or return.
  if (hook(a) == Hook::react && &a.effect() != &b.effect()) return false;
  return hook(a) == hook(b) && (both == subjects(a) || both == subjects(b));
}

bool restates(const Guess& guess, const Guess& other) {
  return std::all_of(other.begin(), other.end(), [&](const umbrella::Mistake& a) {
    return std::any_of(guess.begin(), guess.end(),
                       [&](const umbrella::Mistake& b) { return restates(a, b); });
  });
}

class Investigation {
 public:
  Investigation(const umbrella::Variant& variant, umbrella::Probes& probes,
                std::span<const umbrella::Mistake> likely, std::span<const Observation> seen,
                const Inquiry& inquiry)
      : model_(variant.beams),
        evidence_(variant),
        probes_(probes),
        likely_(likely),
        seen_(seen),
        inquiry_(inquiry) {}

  // The theory first, and then those that answer alike. Empty if none is sure enough.
  std::vector<Guess> run() {
    if (!std::all_of(seen_.begin(), seen_.end(), said_won)) return {};
    weigh_a_sample();
    std::optional<Guess> tested;
    std::size_t survived = 0;
    for (std::size_t round = 0; choose_suspect(); ++round) {
      const Guess& guess = suspects_[0];
      if (tested != guess) survived = 0;
      const bool last = round == inquiry_.most_rounds;
      if (survived >= ample_trial(guess) || (last && survived >= least_trial))
        return is_supported(guess) ? with_alike(guess) : std::vector<Guess>{};
      if (last) break;
      tested = guess;
      const std::vector<Observation> answers = inquiry_.ask(trial_of(guess, survived));
      if (answers.empty() || !std::all_of(answers.begin(), answers.end(), said_won)) break;
      for (const Observation& one : answers) weigh(one);
      survived += answers.size();
    }
    return {};
  }

 private:
  // In levels built to refute a theory.
  static constexpr std::size_t least_trial = 20, largest_round = 600;
  // In `Model::work`, of which a second does some 50 million.
  static constexpr std::uint64_t work_on_suspects = 10'000'000, work_on_rivals = 1'500'000;

  // There are far more ways for several fine mistakes to fit by chance.
  static std::size_t ample_trial(const Guess& guess) {
    return guess.size() <= 1 || is_classic(guess) ? 300 : 1500;
  }

  void weigh(const Observation& one) {
    grid_.read(one.input);
    evidence_.add(grid_, said_won(one) == true);
  }

  // Weighs up to `most` of the answers that `guess` does not fit. Returns whether it fits them all.
  bool fits_all_seen(const Guess& guess, std::size_t most) {
    std::size_t misfits = 0;
    for (std::size_t i = 0; i < seen_.size() && misfits < most; ++i) {
      grid_.read(seen_[i].input);
      if (said_won(seen_[i]) == model_.wins(grid_, guess)) continue;
      evidence_.add(grid_, said_won(seen_[i]) == true);
      ++misfits;
    }
    return misfits == 0;
  }

  // Theories are sought among a few hundred answers. Only a suspect is held against them all.
  void weigh_a_sample() {
    constexpr std::size_t first = 200;
    constexpr std::size_t wrong = 100;
    for (std::size_t i = 0; i < std::min(seen_.size(), first); ++i) weigh(seen_[i]);
    seen_ = seen_.subspan(std::min(seen_.size(), first));
    fits_all_seen({}, wrong);
  }

  // Leaves at the front of `suspects_` a theory that fits every answer, if it finds one.
  bool choose_suspect() {
    constexpr std::size_t misfits_to_learn_from = 16;
    if (evidence_.wrong_answers() == 0) {
      suspects_ = {{}};
      return true;
    }
    for (int refuted = 0; refuted < 8; ++refuted) {
      // A search for a single mistake is cheap, and may find what the last one passed over.
      const bool stands = !suspects_.empty() && evidence_.fits(suspects_[0]);
      std::erase_if(suspects_, [&](const Guess& guess) {
        return (!stands && guess.size() == 1) || !evidence_.fits(guess);
      });
      if (suspects_.empty()) suspects_ = evidence_.suspects(work_on_suspects);
      if (suspects_.empty()) break;
      if (verified_ == suspects_[0] || fits_all_seen(suspects_[0], misfits_to_learn_from)) {
        verified_ = suspects_[0];
        return true;
      }
    }
    return false;
  }

  // The other suspects, and whatever still fits of `guess` with one more condition.
  std::vector<Foil> rivals_of(const Guess& guess) {
    constexpr std::size_t levels_each = 2;
    std::vector<Foil> rivals;
    for (const Guess& other : suspects_) {
      if (other != guess) rivals.push_back({other, levels_each});
    }
    for (std::size_t i = 0; i < guess.size(); ++i) {
      for (const Condition& condition : umbrella::all_conditions()) {
        if (!guess[i].takes(condition)) continue;
        Guess narrower = guess;
        narrower[i] = guess[i].with(condition);
        const bool is_new =
            std::find(suspects_.begin(), suspects_.end(), narrower) == suspects_.end();
        if (is_new && evidence_.fits(narrower)) rivals.push_back({narrower, levels_each});
      }
    }
    return rivals;
  }

  // Levels that tell `guess` from its rivals, that need each of its mistakes and each of their
  // conditions, and that would show a further mistake.
  Cases trial_of(const Guess& guess, std::size_t survived) {
    const std::size_t room = std::min(inquiry_.most_cases_a_round, largest_round);
    Cases cases;
    const auto add = [&](const std::vector<Grid>& levels) {
      for (const Grid& level : levels) cases.push_back(level.text());
    };
    std::vector<Foil> rivals = rivals_of(guess);
    add(probes_.telling(guess, rivals, room * 2 / 5, work_on_rivals));

    std::vector<Foil> parts;
    for (std::size_t i = 0; i < guess.size(); ++i) {
      parts.push_back({without(guess, i), room / 4 / guess.size() + 1});
      for (const Condition* condition : guess[i].conditions()) {
        Guess wider = guess;
        wider[i] = guess[i].without(*condition);
        if (condition->holds != nullptr) parts.push_back({wider, room / 24 + 1});
      }
    }
    add(probes_.telling(guess, parts, room * 2 / 5, work_on_rivals));
    // The levels for each likely mistake are the dearest to build, and one large round has them
    // all.
    add(probes_.revealing(guess,
                          likely_.first(survived < room / 2 || room < 200 ? likely_.size() : 0),
                          room - cases.size()));
    return cases;
  }

  bool is_supported(const Guess& guess) {
    constexpr std::size_t enough = 8;
    return evidence_.support(guess, enough) == enough;
  }

  // A much odder reading is not worth a student's time.
  std::vector<Guess> with_alike(const Guess& guess) {
    constexpr std::size_t most = 3;
    std::vector<Guess> told{guess};
    for (const Guess& other : suspects_) {
      const auto is_restated = [&](const Guess& one) { return restates(one, other); };
      if (told.size() < most &&
          oddness(other) <= oddness(guess) + (oddness(guess) > 0 && other.size() == 1 ? 1 : 0) &&
          other.size() <= guess.size() && std::none_of(told.begin(), told.end(), is_restated) &&
          fits_all_seen(other, 1))
        told.push_back(other);
    }
    return told;
  }

  umbrella::Model model_;
  umbrella::Evidence evidence_;
  umbrella::Probes& probes_;
  std::span<const umbrella::Mistake> likely_;
  std::span<const Observation> seen_;
  const Inquiry& inquiry_;
  Grid grid_;
  std::vector<Guess> suspects_;
  std::optional<Guess> verified_;
};

class UmbrellaTheorist final : public Theorist {
 public:
  UmbrellaTheorist(const umbrella::Variant& variant, std::uint64_t seed)
      : variant_(variant), model_(variant.beams), probes_(variant, seed) {}

  [[nodiscard]] Mistake find(std::string_view name) const override {
    return in_words(umbrella::Mistake::named(name));
  }

  Cases revealing_cases(std::size_t count) override {
    Cases cases;
    for (const Grid& level : probes_.revealing({}, likely(), count)) cases.push_back(level.text());
    return cases;
  }

  bool fits(const Theory& theory, const Observation& seen) override {
    guess_.clear();
    for (const Mistake& mistake : theory) {
      auto known = by_name_.find(mistake.name);
      if (known == by_name_.end())
        known = by_name_.emplace(mistake.name, umbrella::Mistake::named(mistake.name)).first;
      guess_.push_back(known->second);
    }
    grid_.read(seen.input);
    return said_won(seen) == model_.wins(grid_, guess_);
  }

  std::optional<Description> describe(std::span<const Observation> seen,
                                      const Inquiry& inquiry) override {
    std::vector<Theory> theories;
    for (const Guess& guess : Investigation(variant_, probes_, likely(), seen, inquiry).run()) {
      Theory& theory = theories.emplace_back();
      for (const umbrella::Mistake& mistake : guess) theory.push_back(in_words(mistake));
    }
    if (theories.empty()) return std::nullopt;
    return Description{theories[0], {theories.begin() + 1, theories.end()}};
  }

 private:
  [[nodiscard]] Mistake in_words(const umbrella::Mistake& mistake) const {
    Mistake words{mistake.name(), mistake.habit(variant_.beams)};
    const bool as_on_poj = variant_.beams.letters() == umbrella::Beams().letters() &&
                           variant_.max_side == umbrella::judge_max_side;
    if (words.name == "extra-shot" && as_on_poj) {
      words.caveat =
          "The extra shot is wrong by the statement, yet POJ probably accepts it, so it is "
          "unlikely to be why you get Wrong Answer there.";
    }
    return words;
  }

  std::span<const umbrella::Mistake> likely() {
    if (likely_.empty()) likely_ = likely_mistakes(variant_);
    return likely_;
  }

  umbrella::Variant variant_;
  umbrella::Model model_;
  umbrella::Probes probes_;
  std::vector<umbrella::Mistake> likely_;
  std::map<std::string, umbrella::Mistake> by_name_;
  Guess guess_;
  Grid grid_;
};

}  // namespace

std::unique_ptr<Theorist> umbrella_theorist(const umbrella::Variant& variant, std::uint64_t seed) {
  return std::make_unique<UmbrellaTheorist>(variant, seed);
}

}  // namespace evade::diagnose
