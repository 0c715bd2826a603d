#include "evade/umbrella/generate.hpp"

#include <unordered_set>
#include <utility>

#include "evade/umbrella/explain.hpp"
#include "text/phrase.hpp"
#include "umbrella/generate/builder.hpp"
#include "umbrella/read/complaints.hpp"

namespace evade::umbrella {
namespace {

constexpr std::uint64_t effort_for_first_level = 1'500'000'000;
constexpr std::uint64_t effort_for_later_levels = 4 * effort_for_first_level;
constexpr std::uint64_t tries_for_any_answer = 64;
constexpr int dull_levels_to_pass_over = 16;
constexpr std::size_t levels_to_remember = 10'000;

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

void check_puzzle(const Order& order, const Grade& grade) {
  if (order.columns > most_puzzle_side || order.rows > most_puzzle_side)
    throw Error("a puzzle has at most " + grouped(most_puzzle_side) + " columns and rows");
  if (order.winnable == false || order.routes == 0) throw Error("a puzzle can always be won");
  if (order.routes > grade.most_routes)
    throw Error("a puzzle that is " + std::string(grade.name) + " has at most " +
                counted(grade.most_routes, "winning route"));
}

const Order& checked(const Order& order) {
  const Index side = order.variant.max_side;
  if (side < Variant::least_max_side || side > Variant::most_max_side)
    throw Error("a variant's largest side is from " + grouped(Variant::least_max_side) + " to " +
                grouped(Variant::most_max_side));
  const std::uint64_t columns = order.columns.value_or(side);
  const std::uint64_t rows = order.rows.value_or(side);
  if (columns < 1 || rows < 2) throw Error("a level needs at least 1 column and 2 rows");
  if (columns > max_side || rows > max_side || columns * rows > max_squares)
    throw Error(too_many_squares());
  if (order.routes >= route_cap)
    throw Error("routes are counted exactly only below " + grouped(route_cap));
  if (order.difficulty) check_puzzle(order, grade_of(*order.difficulty));
  return order;
}

}  // namespace

class Generator::Search {
 public:
  Search(const Order& order, std::uint64_t seed) : order_(checked(order)), random_(seed) {}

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
  [[nodiscard]] bool is_plain() const {
    return !order_.routes && order_.catches.empty() && !order_.difficulty;
  }

  // Prefers a level that is new, is not lost at once and has the answer that a coin picks, but
  // settles for a dull one when the order leaves little choice.
  std::optional<Level> search() {
    const bool for_a_win = order_.winnable.value_or(random_.one_in(2));
    const bool quick_loss_is_fine = random_.one_in(16) || !order_.catches.empty();
    builder_.allow(found_.empty() ? effort_for_first_level : effort_for_later_levels);
    std::optional<Level> dull;
    int passed_over = 0;
    for (std::uint64_t tries = 0;
         !builder_.is_tired() || (is_plain() && !dull && tries < tries_for_any_answer); ++tries) {
      if (!builder_.try_one(for_a_win)) continue;
      Board& board = builder_.board;
      const bool fresh = !seen_.contains(fingerprint(board));
      const bool lasts = !builder_.lost_at_once() || quick_loss_is_fine;
      const bool good = fresh && lasts && (!is_plain() || builder_.won() == for_a_win);
      if (good || ++passed_over == dull_levels_to_pass_over) {
        seen_.insert(fingerprint(board));
        return Level(std::exchange(board, {}));
      }
      if (!dull) dull = Level(std::exchange(board, {}));
    }
    return dull;
  }

  Order order_;
  Random random_;
  Builder builder_{order_, random_};
  bool exhausted_ = false;
  std::unordered_set<std::uint64_t> seen_;
  std::vector<Level> found_;
};

Generator::Generator(const Order& order, std::uint64_t seed)
    : search_(std::make_unique<Search>(order, seed)) {}
Generator::~Generator() = default;

std::optional<Level> Generator::next() { return search_->next(); }

}  // namespace evade::umbrella
