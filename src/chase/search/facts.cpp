#include "chase/search/facts.hpp"

#include <algorithm>

namespace evade::chase {

void Facts::add(Side side, Cell liola, Cell eastred, Fact fact) {
  newest_.resize(2 * cells_ * cells_);
  std::uint32_t& newest = newest_[slot(side, liola, eastred)];
  entries_.push_back({newest, fact.score});
  needs_.insert(needs_.end(), fact.needs.begin(), fact.needs.end());
  newest = static_cast<std::uint32_t>(entries_.size());
  if (side == Side::upper && fact.score == never_ends) retractable_.push_back(newest);
}

bool Facts::full() const {
  // A growing vector holds its old and new memory at once, so the peak is twice this.
  constexpr std::size_t most_bytes = std::size_t{240} << 20;
  return entries_.size() * (sizeof(Entry) + sizeof(std::uint32_t) + 8 * words_) > most_bytes;
}

void Facts::clear() {
  std::fill(newest_.begin(), newest_.end(), 0);
  entries_.clear();
  needs_.clear();
  retractable_.clear();
}

void Facts::retract_endless_since(std::size_t size) {
  for (; !retractable_.empty() && retractable_.back() > size; retractable_.pop_back()) {
    entries_[retractable_.back() - 1].score = blocked_now;
  }
}

}  // namespace evade::chase
