#include "evade/umbrella/solve.hpp"

#include "umbrella/read/board_stream.hpp"
#include "umbrella/solve/clean_levels.hpp"

namespace evade::umbrella {

bool winnable(const Level& level, const Beams& beams) {
  return Sweeper().wins(level.board(), Rules{beams.letters()});
}

void solve_stream(Input& input, const Output& output, const Rules& rules, Tuning tuning) {
  BoardStream boards(input, tuning);
  CleanRunner clean(input, CleanLevels(rules, tuning.kernel), tuning.threads, output);
  Sweeper sweeper;
  for (;;) {
    if (Reader* reader = boards.between_data_sets()) {
      reader->in.skip_blank_lines();
      reader->data_sets += clean.take(reader->in, UINT64_MAX);
    }
    const Board* board = boards.next();
    if (board == nullptr) return;
    output(std::string(answer_word(sweeper.wins(*board, rules, tuning.kernel))) + '\n');
  }
}

void solve_all(Input& input, const Output& output, const Beams& beams, unsigned threads) {
  solve_stream(input, output, Rules{beams.letters()}, {.threads = threads});
}

}  // namespace evade::umbrella
