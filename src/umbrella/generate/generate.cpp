#include "evade/umbrella/generate.hpp"

#include <unordered_set>
#include <utility>

#include "evade/umbrella/explain.hpp"
#include "text/lower_case.hpp"
#include "umbrella/explain/survey.hpp"
#include "umbrella/generate/draft.hpp"
#include "umbrella/mistakes/mistakes.hpp"
#include "umbrella/read/complaints.hpp"

namespace evade::umbrella {
namespace {

// Search is limited by work, not by the clock, so that a seed always gives the same levels.
// A unit is roughly a nanosecond.
constexpr std::uint64_t effort_for_first_level = 1'500'000'000;
constexpr std::uint64_t effort_for_later_levels = 4 * effort_for_first_level;
constexpr std::uint64_t tries_for_any_answer = 64;
constexpr int dull_levels_to_pass_over = 16;
constexpr std::size_t levels_to_remember = 10'000;

constexpr std::uint64_t lost = UINT64_MAX;

std::uint64_t fingerprint(const Board& board) {
  std::uint64_t hash =
      (std::uint64_t{board.columns} << 32 | board.rows) * 0x9E3779B97F4A7C15 + board.start;
  for (const auto& [grid, rows] :
       {std::pair(&board.guns, board.rows), std::pair(&board.ground, Index{2})}) {
    for (std::size_t i = 0; i < grid->words_in(rows); ++i)
      hash = (hash ^ hash >> 29 ^ grid->words[i]) * 0x9E3779B97F4A7C15;
  }
  return hash;
}

void check(const Order& order) {
  const std::uint64_t columns = order.columns.value_or(judge_max_side);
  const std::uint64_t rows = order.rows.value_or(judge_max_side);
  if (columns < 1 || rows < 2) throw Error("a level needs at least 1 column and 2 rows");
  if (columns > max_side || rows > max_side || columns * rows > max_squares)
    throw Error(too_many_squares());
  if (order.routes >= route_cap)
    throw Error("routes are counted exactly only below " + grouped(route_cap));
}

}  // namespace

class Generator::Search {
 public:
  Search(const Order& order, std::uint64_t seed) : order_(order), random_(seed) {
    check(order);
    right_.beams = order.variant.beams.letters();
    if (!order.catches.empty()) mistaken_ = misread(only(find_mistake(misreadings, order.catches)));
  }

  std::optional<Level> next() {
    const bool contradictory = order_.routes && order_.winnable == (order_.routes == 0);
    if (contradictory) return std::nullopt;
    if (seen_.size() == levels_to_remember) seen_.clear();
    if (!exhausted_) {
      if (std::optional<Level> level = search()) {
        if (found_.size() < levels_to_remember && (found_.empty() || !is_plain()))
          found_.push_back(*level);
        return level;
      }
      exhausted_ = true;
    }
    if (found_.empty()) return std::nullopt;
    return found_[random_.below(found_.size())];
  }

 private:
  [[nodiscard]] bool is_plain() const { return !order_.routes && !mistaken_; }

  // Prefers a level that is new, is not lost at once and has the answer that a coin picks, but
  // settles for a dull one when the order leaves little choice.
  std::optional<Level> search() {
    const bool free_answer = is_plain() && !order_.winnable;
    const bool coin = random_.one_in(2);
    const bool quick_loss_is_fine = random_.one_in(16);
    std::optional<Level> dull;
    spent_ = 0;
    const std::uint64_t effort = found_.empty() ? effort_for_first_level : effort_for_later_levels;
    int passed_over = 0;
    for (std::uint64_t tries = 0;
         spent_ < effort || (is_plain() && !dull && tries < tries_for_any_answer); ++tries) {
      if (!try_a_draft(effort)) continue;
      const bool fresh = !seen_.contains(fingerprint(board_));
      const bool lasts = won_ || survey_.last_turn > 1 || quick_loss_is_fine;
      const bool good = fresh && lasts && (!free_answer || won_ == coin);
      if (good || ++passed_over == dull_levels_to_pass_over) {
        seen_.insert(fingerprint(board_));
        return Level(std::exchange(board_, {}));
      }
      if (!dull) dull = Level(std::exchange(board_, {}));
    }
    return dull;
  }

  // Drafts a board and, for an exact number of routes, keeps each tweak that does no harm.
  bool try_a_draft(std::uint64_t effort) {
    const Size a = any_size(random_, order_.variant.max_side);
    const Size b = any_size(random_, order_.variant.max_side);
    const Size size{order_.columns.value_or(std::max(a.columns, b.columns)),
                    order_.rows.value_or(std::max(a.rows, b.rows))};
    const bool climbs = order_.routes > 0;
    const Beams& beams = order_.variant.beams;
    climbs ? plant(random_, size, beams, board_) : any_board(random_, size, beams, board_);
    spent_ += 100ULL * size.rows + size.columns;
    std::uint64_t best = distance();
    for (std::uint64_t steps = climbs ? 8ULL * size.columns * size.rows : 0;
         best != 0 && steps > 0 && spent_ < effort; --steps) {
      const Tweak tweak(random_, board_);
      tweak.apply(board_);
      const std::uint64_t now = distance();
      if (now > best) tweak.apply(board_);
      best = std::min(best, now);
    }
    return best == 0;
  }

  // How far the board is from the order; 0 if it fills it.
  std::uint64_t distance() {
    const std::uint64_t area = std::uint64_t{board_.columns} * board_.rows;
    spent_ += 200 + 30ULL * board_.rows + area / 4;
    won_ = survey_.run(board_, right_);
    if (order_.winnable.value_or(won_) != won_ || (order_.routes > 0 && !won_)) return lost;
    std::uint64_t off = 0;
    if (order_.routes && won_) {
      spent_ += 2 * area;
      const std::uint64_t routes = survey_.count_routes(board_);
      off = std::max(routes, *order_.routes) - std::min(routes, *order_.routes);
    }
    return 2 * off + (mistaken_ && sweeper_.wins(board_, *mistaken_) == won_ ? 1 : 0);
  }

  Order order_;
  Random random_;
  Rules right_;
  std::optional<Rules> mistaken_;
  Board board_;
  Survey survey_;
  Sweeper sweeper_;
  bool won_ = false;
  std::uint64_t spent_ = 0;
  bool exhausted_ = false;
  std::unordered_set<std::uint64_t> seen_;
  std::vector<Level> found_;
};

Difficulty difficulty_named(std::string_view name) {
  const std::string word = in_lower_case(std::string(name));
  if (word == "easy") return Difficulty::easy;
  if (word == "medium") return Difficulty::medium;
  if (word == "hard") return Difficulty::hard;
  throw Error("found \"" + std::string(name) + "\"; expected easy, medium or hard");
}

Generator::Generator(const Order& order, std::uint64_t seed)
    : search_(std::make_unique<Search>(order, seed)) {}
Generator::~Generator() = default;

std::optional<Level> Generator::next() { return search_->next(); }

}  // namespace evade::umbrella
