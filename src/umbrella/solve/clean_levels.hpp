#pragma once

#include <array>
#include <string>
#include <string_view>

#include "text/clean_text.hpp"
#include "umbrella/read/kernel.hpp"
#include "umbrella/solve/small_level.hpp"
#include "umbrella/solve/sweep.hpp"

namespace evade::umbrella {

// Answers whole clean data sets, for `CleanRunner`. It goes a batch at a time, in short
// loops, since one long one would wait on each level's size before it could start the next.
class CleanLevels {
 public:
  CleanLevels(Rules rules, Kernel kernel) : rules_(std::move(rules)), kernel_(kernel) {}

  // A copy is for another thread, so it shares no working memory.
  CleanLevels(const CleanLevels& other) : CleanLevels(other.rules_, other.kernel_) {}
  CleanLevels& operator=(const CleanLevels&) = delete;

  [[nodiscard]] std::size_t first_item(std::string_view text) const;
  CleanRun solve(std::string_view text, std::size_t limit, std::uint64_t most,
                 std::string& answers);

 private:
  using Lanes [[gnu::vector_size(32)]] = std::uint16_t;
  using FrameSet = std::uint64_t;  // a bit for each frame of a batch

  static constexpr Index lane_count = 16;
  static constexpr Index batch_size = 64;

  // A data set whose START and END lines are clean, and where they should be.
  struct Frame {
    const char* grid;
    const char* next;  // past its END, and any blank lines
    Index columns, rows;
    std::uint64_t lines;  // from the start of the batch to `next`
  };

  struct alignas(sizeof(Lanes)) Group {
    SmallLevel<Lanes> levels;
    Lanes won;
  };

  Index find_frames(std::string_view text, std::size_t limit, LineEnd line_end,
                    std::size_t& wanted);

  // These return the frames that do not hold a valid level.
  template <class Scan>
  FrameSet take_small(LineEnd line_end);
  FrameSet take_large(LineEnd line_end);

  void answer(Index levels, std::string& answers);

  std::array<Group, batch_size / lane_count> groups_{};
  Rules rules_;
  Kernel kernel_;
  std::array<Frame, batch_size> frames_{};
  std::array<FrameSet, small_side + 1> small_by_rows_{};  // and the large ones, at 0
  Board board_;
  Sweeper sweeper_;
};

}  // namespace evade::umbrella
