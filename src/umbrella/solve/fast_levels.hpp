#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "text/fast_path.hpp"
#include "umbrella/read/kernel.hpp"
#include "umbrella/solve/small_levels.hpp"
#include "umbrella/solve/sweep.hpp"

namespace evade::umbrella {

// Answers clean data sets, for `FastPath`. It finds a batch of them from their START lines alone,
// and sorts them by height. Then it checks and plays those of one height together, so that every
// loop runs the same number of times and the CPU can predict it.
class FastLevels {
 public:
  FastLevels(Beams beams, Kernel kernel) : beams_(std::move(beams)), kernel_(kernel) {}

  // A copy is for another thread, so it shares no working memory.
  FastLevels(const FastLevels& other) : FastLevels(other.beams_, other.kernel_) {}
  FastLevels& operator=(const FastLevels&) = delete;

  [[nodiscard]] std::size_t first_item(std::string_view text) const;
  Progress solve(std::string_view text, std::size_t limit, std::uint64_t most,
                 std::string& answers);

 private:
  static constexpr Index batch_size = 512;

  // A data set whose START and END lines are clean. Its rows have not been checked yet.
  struct Frame {
    const char* grid;
    Index columns;
    Index number;  // within the batch
  };

  // For one width: a row of nothing but air, one of guns, and so on, each with its line end.
  struct RowPatterns {
    Bytes air, lemming, gun, grass, lava;
    Bytes case_mask;  // `upper_case_mask`, for the letters only
  };

  void set_line_end(LineEnd line_end);
  Progress find_frames(std::string_view text, std::size_t limit, Index most);

  template <class Scan>
  void solve_small(Index rows);
  template <class Scan>
  bool scan_small(const Frame& frame, Index rows, SmallLevels& levels, Index lane) const;
  bool scan_large(const Frame& frame, Index rows);
  void answer(Index number, bool winnable);

  Beams beams_;
  Kernel kernel_;
  LineEnd line_end_{"none"};                                     // the one that `patterns_` has
  std::array<RowPatterns, sizeof(Bytes)> patterns_{};            // by columns
  std::array<std::vector<Frame>, most_small_rows + 1> small_{};  // by rows
  std::vector<std::pair<Frame, Index>> large_;                   // with their rows
  Index first_invalid_ = batch_size;
  char* lines_ = nullptr;  // where the batch's answers go
  Board board_;
  Sweeper sweeper_;
};

}  // namespace evade::umbrella
