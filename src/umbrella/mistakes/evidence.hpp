// A solver's answers, kept so that a false theory is refuted quickly.
#pragma once

#include <cstdint>
#include <vector>

#include "umbrella/mistakes/model.hpp"

namespace evade::umbrella {

class Evidence {
 public:
  explicit Evidence(const Variant& variant)
      : model_(variant.beams), vocabulary_(vocabulary(variant)) {}

  // A large level is slow to answer, so only a few are worth adding.
  [[nodiscard]] bool has_room_for(const Grid& grid) const;
  void add(const Grid& grid, bool said_won);
  [[nodiscard]] std::size_t wrong_answers() const { return wrong_answers_; }

  bool fits(const Theory& theory);

  // How many answers would differ if the solver lacked the least needed mistake of `theory`.
  std::size_t support(const Theory& theory, std::size_t enough);

  // The simplest theories that fit, likeliest first. Stops looking when `work()` reaches `limit`.
  std::vector<Theory> suspects(std::uint64_t limit);

  [[nodiscard]] std::uint64_t work() const { return model_.work(); }

 private:
  struct Answer {
    Grid grid;
    bool said_won = false;
  };

  bool fits(const Theory& theory, const Answer& answer) {
    return model_.wins(answer.grid, theory) == answer.said_won;
  }
  void add_classic_sets(std::vector<Theory>& found);
  void add_plain_pairs(std::vector<Theory>& found, std::uint64_t limit);
  void add_with_one_more(const Theory& base, int most_oddness, std::vector<Theory>& found,
                         std::uint64_t limit);
  std::vector<Theory> nearest_with_one_more(const Theory& base, std::uint64_t limit);
  Theory needed_part(Theory theory);

  Model model_;
  std::vector<Mistake> vocabulary_;
  std::vector<Answer> answers_;
  std::vector<std::size_t> order_;  // of `answers_`: the latest to refute a theory comes first
  std::size_t wrong_answers_ = 0;
  std::size_t large_levels_ = 0;
};

bool is_classic(const Theory& theory);
int oddness(const Theory& theory);
Theory without(Theory theory, std::size_t place);

}  // namespace evade::umbrella
