#include "umbrella/read/board_stream.hpp"

#include <functional>
#include <utility>

#include "evade/umbrella/level.hpp"
#include "text/complain.hpp"
#include "umbrella/read/complaints.hpp"

namespace evade::umbrella {

BoardStream::BoardStream(Input& input, Tuning tuning)
    : input_(input),
      tuning_(tuning),
      layout_(find_layout(input)),
      reader_(input, Strictness::lenient),
      shortcut_(input, reader_.in, reader_.board, reader_.at, tuning) {}

Board* BoardStream::next() {
  if (std::exchange(ended_, true)) return nullptr;
  if (layout_ != Layout::data_sets) {
    reader_.board =
        layout_ == Layout::figure ? read_figure(input_) : read_bare_grid(input_, tuning_);
    return &reader_.board;
  }
  return with_errors(reader_, input_.name(), [&]() -> Board* {
    ended_ = !reader_.next(std::ref(shortcut_));
    if (!ended_) return &reader_.board;
    if (!input_.interactive()) finish(reader_);  // Typing ENDOFINPUT needs no Ctrl-D after it.
    return nullptr;
  });
}

class LevelReader::State : public BoardStream {
  using BoardStream::BoardStream;
};

LevelReader::LevelReader(Input& input) : state_(std::make_unique<State>(input, Tuning{})) {}
LevelReader::~LevelReader() = default;

std::optional<Level> LevelReader::next() {
  Board* board = state_->next();
  if (board == nullptr) return std::nullopt;
  return Level(std::exchange(*board, {}));
}

Index validate(Input& input, const Variant& variant) {
  Reader reader(input, Strictness::exact);
  reader.longest_side = variant.max_side;
  with_errors(reader, input.name(), [&] { read_all(reader); });
  return static_cast<Index>(reader.data_sets);
}

}  // namespace evade::umbrella
