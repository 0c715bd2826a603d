#include "umbrella/solve/solve.hpp"

#include "umbrella/read/board_stream.hpp"
#include "umbrella/solve/fast_levels.hpp"

namespace evade::umbrella {

bool winnable(const Level& level, const Beams& beams) {
  return Sweeper().wins(level.board(), beams);
}

void solve_all(Input& input, const Output& output, const Beams& beams, Tuning tuning) {
  BoardStream boards(input, tuning);
  FastPath fast_path(boards.in, FastLevels(beams, tuning.kernel), tuning.threads, output);
  Sweeper sweeper;
  for (Board board;;) {
    if (boards.layout == Layout::data_sets) boards.reader.data_sets += fast_path.take(UINT64_MAX);
    if (!boards.next(board)) return;
    output(std::string(answer_word(sweeper.wins(board, beams, tuning.kernel))) + '\n');
  }
}

void solve_all(Input& input, const Output& output, const Beams& beams, unsigned threads) {
  solve_all(input, output, beams, Tuning{.threads = threads});
}

}  // namespace evade::umbrella
