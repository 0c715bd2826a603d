// Finds the theory that fits an umbrella solver's answers, and then tries hard to refute it.
#include <algorithm>
#include <map>

#include "diagnose/theorist.hpp"
#include "umbrella/mistakes/trial.hpp"

namespace evade::diagnose {
namespace {

using umbrella::Grid;
using Guess = umbrella::Theory;

// Nothing for a word that is no answer.
std::optional<bool> said_won(const Observation& seen) {
  if (seen.answer == umbrella::answer_word(true)) return true;
  if (seen.answer == umbrella::answer_word(false)) return false;
  return std::nullopt;
}

Cases texts_of(const std::vector<Grid>& levels) {
  Cases cases(levels.size());
  std::transform(levels.begin(), levels.end(), cases.begin(), std::mem_fn(&Grid::text));
  return cases;
}

bool restates(const Guess& guess, const Guess& other) {
  return std::all_of(other.begin(), other.end(), [&](const umbrella::Mistake& a) {
    return std::any_of(guess.begin(), guess.end(),
                       [&](const umbrella::Mistake& b) { return restates(b, a); });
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
        return is_supported(guess, evidence_, probes_) ? with_alike(guess) : std::vector<Guess>{};
      if (last) break;
      tested = guess;
      const std::vector<Observation> answers = inquiry_.ask(cases_against(guess, survived));
      if (answers.empty() || !std::all_of(answers.begin(), answers.end(), said_won)) break;
      for (const Observation& one : answers) {
        if (!weigh(one)) unweighed_.push_back(one);
      }
      survived += answers.size();
    }
    return {};
  }

 private:
  // In levels built to refute a theory.
  static constexpr std::size_t least_trial = 20, largest_round = 600;
  // In `Model::work`, of which a second does some 50 million.
  static constexpr std::uint64_t work_on_suspects = 10'000'000;

  // There are far more ways for several fine mistakes to fit by chance.
  static std::size_t ample_trial(const Guess& guess) {
    return guess.size() <= 1 || is_classic(guess) ? 300 : 1500;
  }

  // Adds it to the evidence, if there is room.
  bool weigh(const Observation& one) {
    grid_.read(one.input);
    if (!evidence_.has_room_for(grid_)) return false;
    evidence_.add(grid_, said_won(one) == true);
    return true;
  }

  bool fits(const Guess& guess, const Observation& one) {
    grid_.read(one.input);
    return said_won(one) == model_.wins(grid_, guess);
  }

  // Adds to the evidence up to `most` of the answers that it does not fit.
  bool fits_all(const Guess& guess, std::span<const Observation> answers, std::size_t most) {
    std::size_t misfits = 0;
    for (std::size_t i = 0; i < answers.size() && misfits < most; ++i) {
      if (fits(guess, answers[i]) || (misfits > 0 && !evidence_.has_room_for(grid_))) continue;
      evidence_.add(grid_, said_won(answers[i]) == true);
      ++misfits;
    }
    return misfits == 0;
  }

  // Theories are sought among a few hundred answers. Only a suspect is held against them all.
  void weigh_a_sample() {
    constexpr std::size_t wrong = 100;
    constexpr std::size_t first = 200;
    fits_all({}, seen_, wrong);
    for (const Observation& one : seen_.first(std::min(seen_.size(), first))) {
      if (fits({}, one)) weigh(one);
    }
  }

  // Leaves at the front of `suspects_` a theory that fits every answer, if it finds one.
  bool choose_suspect() {
    constexpr std::size_t misfits_to_learn_from = 16;
    if (evidence_.wrong_answers() == 0 && fits_all({}, unweighed_, 1)) {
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
      const Guess& guess = suspects_[0];
      if (!fits_all(guess, unweighed_, misfits_to_learn_from)) continue;
      if (fits_seen_ == guess || fits_all(guess, seen_, misfits_to_learn_from)) {
        fits_seen_ = guess;
        return true;
      }
    }
    return false;
  }

  Cases cases_against(const Guess& guess, std::size_t survived) {
    const std::size_t room = std::min(inquiry_.most_cases_a_round, largest_round);
    // The levels for the likely mistakes are the dearest to build, and one large round has them
    // all.
    const auto further = likely_.first(survived < largest_round / 2 ? likely_.size() : 0);
    return texts_of(trial_of(guess, suspects_, further, room, evidence_, probes_));
  }

  std::vector<Guess> with_alike(const Guess& guess) {
    constexpr std::size_t most = 3;
    int plainest = oddness(guess);
    for (const Guess& other : suspects_) plainest = std::min(plainest, oddness(other));
    std::vector<Guess> told{guess};
    for (const Guess& other : suspects_) {
      // A much odder reading is not worth a student's time.
      const int leeway = plainest > 0 && plainest < 4 && other.size() == 1 ? 1 : 0;
      const bool worth_telling =
          oddness(other) <= plainest + leeway && other.size() <= guess.size();
      const auto is_restated = [&](const Guess& one) { return restates(one, other); };
      if (told.size() == most || !worth_telling ||
          std::any_of(told.begin(), told.end(), is_restated))
        continue;
      if (is_supported(other, evidence_, probes_) && fits_all(other, unweighed_, 1) &&
          fits_all(other, seen_, 1))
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
  std::vector<Observation> unweighed_;  // of those asked for
  Grid grid_;
  std::vector<Guess> suspects_;
  std::optional<Guess> fits_seen_;
};

class UmbrellaTheorist final : public Theorist {
 public:
  UmbrellaTheorist(const umbrella::Variant& variant, std::uint64_t seed)
      : variant_(variant), model_(variant.beams), probes_(variant, seed) {}

  [[nodiscard]] Mistake find(std::string_view name) const override {
    return in_words(umbrella::Mistake::named(name));
  }

  Cases revealing_cases(std::size_t count) override {
    return texts_of(probes_.revealing({}, likely(), count));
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
    if (likely_.empty()) likely_ = umbrella::likely_mistakes(variant_);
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
