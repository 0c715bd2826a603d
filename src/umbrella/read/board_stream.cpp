#include "umbrella/read/board_stream.hpp"

#include <algorithm>
#include <utility>

#include "evade/umbrella/level.hpp"

namespace evade::umbrella {

bool BoardStream::next(Board& board) {
  if (std::exchange(ended_, true)) return false;  // If a reader throws, it stays ended.
  if (layout == Layout::figure) {
    board = read_figure(in);
    return true;
  }
  ended_ = layout == Layout::data_sets ? !reader.next(board) : !bare_grids_.next(board);
  return !ended_;
}

class LevelReader::State : public BoardStream {
  using BoardStream::BoardStream;
};

LevelReader::LevelReader(Input& input) : state_(std::make_unique<State>(input, Tuning{})) {}
LevelReader::~LevelReader() = default;

std::optional<Level> LevelReader::next() {
  Board board;
  if (!state_->next(board)) return std::nullopt;
  return Level(std::move(board));
}

Index validate(Input& input, const Variant& variant) {
  Cursor in(input, Strictness::exact);
  Reader reader(in, std::min(variant.max_side, max_side), {});
  for (Board board; reader.next(board);) {
  }
  return static_cast<Index>(reader.data_sets);
}

}  // namespace evade::umbrella
