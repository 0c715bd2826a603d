#include "umbrella/solve/clean_levels.hpp"

#include <bit>
#include <cstring>

#include "umbrella/read/clean_rows.hpp"

namespace evade::umbrella {
namespace {

// Up to eight upper-case letters, to be found in either case with one comparison.
class Keyword {
 public:
  consteval explicit Keyword(std::string_view word) {
    std::array<unsigned char, sizeof(Word)> letters{};
    std::array<unsigned char, sizeof(Word)> mask{};
    std::copy(word.begin(), word.end(), letters.begin());
    std::fill_n(mask.begin(), word.size(), 0xFF - lower_case_bit);
    letters_ = std::bit_cast<Word>(letters);
    mask_ = std::bit_cast<Word>(mask);
  }

  bool at(const char* text) const {
    Word bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    return (bytes & mask_) == letters_;
  }

 private:
  Word letters_ = 0;
  Word mask_ = 0;
};

constexpr Keyword start_word("START");
constexpr Keyword end_word("END");

// Reads a space and up to seven digits; 0 if they are not there.
Index read_size(const char*& text) {
  const auto digit = [&] { return static_cast<unsigned>(*text - '0'); };
  if (*text++ != ' ' || digit() > 9) return 0;
  Index size = digit();
  for (const char* end = text++ + 7; digit() <= 9 && text < end; ++text) size = size * 10 + digit();
  return size;
}

struct Header {
  Index columns, rows;
  const char* end;
};

Header read_header(const char* text) {
  const auto digit = [&](int at) { return static_cast<Index>(text[at] - '0'); };
  if (start_word.at(text) && text[5] == ' ' && text[7] == ' ' && digit(6) <= 9 && digit(8) <= 9 &&
      digit(9) > 9)
    return {digit(6), digit(8), text + 9};
  const char* next = text + 5;
  const Index columns = start_word.at(text) ? read_size(next) : 0;
  const Index rows = read_size(next);
  return {columns, rows, next};
}

}  // namespace

std::size_t CleanLevels::first_item(std::string_view text) const {
  // No grid holds a T, so it marks a header.
  return with_kernel(kernel_, [&]<class Scan>(Scan) {
    for (std::size_t i = 1; i + overread <= text.size(); i += 64) {
      for (Word found = Scan::template find<64>(&text[i + 1], 'T'); found != 0;
           found &= found - 1) {
        const std::size_t start = i + static_cast<std::size_t>(std::countr_zero(found));
        if (start_word.at(&text[start])) return start;
      }
    }
    return std::string_view::npos;
  });
}

CleanRun CleanLevels::solve(std::string_view text, std::size_t limit, std::uint64_t /*most*/,
                            std::string& answers) {
  CleanRun run;
  if (text.size() < overread) return {.wanted = 2 * overread};
  const LineEnd line_end(read_header(text.data()).end);
  for (Index levels = batch_size;
       levels == batch_size && run.bytes < limit && line_end.length() != 0;) {
    const Index frames =
        find_frames(text.substr(run.bytes), limit - run.bytes, line_end, run.wanted);
    if (frames == 0) break;
    const FrameSet invalid = take_large(line_end) | with_kernel(kernel_, [&]<class Scan>(Scan) {
                               return take_small<Scan>(line_end);
                             });
    levels = std::min(frames, static_cast<Index>(std::countr_zero(invalid)));
    if (invalid != 0) run.wanted = 0;
    answer(levels, answers);
    if (levels == 0) break;
    run.bytes = static_cast<std::size_t>(frames_[levels - 1].next - text.data());
    run.lines += frames_[levels - 1].lines;
    run.items += levels;
  }
  return run;
}

[[gnu::flatten]] Index CleanLevels::find_frames(std::string_view text, std::size_t limit,
                                                LineEnd line_end, std::size_t& wanted) {
  const char* next = text.data();
  const char* const stop = next + std::min(limit, text.size());
  std::uint64_t lines = 0;
  Index count = 0;
  for (; count < batch_size && next < stop; ++count) {
    const auto room = static_cast<std::size_t>(text.data() + text.size() - next);
    if (room < overread) {
      wanted = 2 * overread;
      break;
    }
    const auto [columns, rows, header_end] = read_header(next);
    if (columns == 0 || rows < 2 || !line_end.at(header_end)) break;
    const char* const grid = header_end + line_end.length();
    const std::size_t length =
        static_cast<std::size_t>(grid - next) + rows * (columns + line_end.length());
    if (length + overread > room) {
      wanted = length + overread;
      break;
    }
    next += length;
    if (!end_word.at(next) || !line_end.at(next + 3)) break;
    next += 3 + line_end.length();
    lines += rows + 2;
    for (int blank = 0; line_end.at(next) && blank < 4; ++blank, ++lines) next += line_end.length();
    frames_[count] = {grid, next, columns, rows, lines};
    small_by_rows_[std::max(columns, rows) <= small_side ? rows : 0] |= FrameSet{1} << count;
  }
  return count;
}

// Levels of one height go together, so that the CPU can predict where each ends.
template <class Scan>
CleanLevels::FrameSet CleanLevels::take_small(LineEnd line_end) {
  FrameSet invalid = 0;
  Index tallest = 0;
  for (Index rows = 2; rows <= small_side; ++rows) {
    for_each_bit(std::exchange(small_by_rows_[rows], 0), 0, [&](Index frame) {
      const char* text = frames_[frame].grid;
      const Index columns = frames_[frame].columns;
      const Word inside = (Word{1} << columns) - 1;
      Word stray = 0;
      const auto scan = [&]<RowKind Kind>() {
        const Letters found = scan_letters<Scan, Kind, small_side>(text, inside);
        stray |= found.stray | line_end.difference(text + columns);
        text += columns + line_end.length();
        return found;
      };
      const auto set = [&](Lanes& lanes, Word bits) {
        lanes[frame % lane_count] = static_cast<std::uint16_t>(bits);
      };
      SmallLevel<Lanes>& levels = groups_[frame / lane_count].levels;
      const Letters first = scan.template operator()<RowKind::first>();
      set(levels.inside, inside);
      set(levels.start, first.lemming);
      set(levels.guns[0], first.guns);
      for (Index row = 1; row + 1 < rows; ++row)
        set(levels.guns[row], scan.template operator()<RowKind::middle>().guns);
      set(levels.goal[rows - 1], scan.template operator()<RowKind::last>().grass);
      if (stray != 0 || !std::has_single_bit(first.lemming)) invalid |= FrameSet{1} << frame;
      tallest = rows;
    });
  }
  for (Index group = 0; group < groups_.size() && tallest != 0; ++group) {
    auto& [levels, won] = groups_[group];
    levels.sweep(rules_, tallest, won);
    for (Index row = 0; row < tallest; ++row) levels.guns[row] = levels.goal[row] = Lanes{};
  }
  return invalid;
}

CleanLevels::FrameSet CleanLevels::take_large(LineEnd line_end) {
  FrameSet invalid = 0;
  for_each_bit(std::exchange(small_by_rows_[0], 0), 0, [&](Index index) {
    const Frame& frame = frames_[index];
    const CleanRows shape{frame.columns, line_end};
    const Index last = frame.rows - 1;
    const char* const last_text = frame.grid + last * shape.pitch();
    board_.reset(frame.columns, frame.rows);
    board_.complete();
    const bool valid = with_kernel(kernel_, [&]<class Scan>(Scan) {
      return take_letters<Scan, RowKind::first>(frame.grid, frame.columns, {0, 0}, board_) ==
                 frame.columns &&
             line_end.at(frame.grid + frame.columns) && board_.start != Board::nowhere &&
             shape.take<Scan>(frame.grid + shape.pitch(), 1, last, board_.guns) == last &&
             take_letters<Scan, RowKind::last>(last_text, frame.columns, {0, last}, board_) ==
                 frame.columns &&
             line_end.at(last_text + frame.columns);
    });
    if (!valid) invalid |= FrameSet{1} << index;
    if (valid && sweeper_.wins(board_, rules_, kernel_))
      groups_[index / lane_count].won[index % lane_count] = 1;
  });
  return invalid;
}

void CleanLevels::answer(Index levels, std::string& answers) {
  // Whole words are copied, each overlapping the next: no branch, and no copying byte by byte.
  constexpr std::size_t line = 7;
  std::array<std::array<char, sizeof(Word)>, 2> words{};
  for (const bool winnable : {false, true}) {
    std::memcpy(words[winnable ? 1 : 0].data(), answer_word(winnable), line - 1);
    words[winnable ? 1 : 0][line - 1] = '\n';
  }
  const std::size_t before = answers.size();
  answers.resize(before + levels * line + 1);
  char* const lines = &answers[before];
  for (Index i = 0; i < levels; ++i) {
    const bool won = groups_[i / lane_count].won[i % lane_count] != 0;
    std::memcpy(lines + i * line, words[won ? 1 : 0].data(), sizeof(Word));
  }
  answers.pop_back();
  for (Group& group : groups_) group.won = Lanes{};
}

}  // namespace evade::umbrella
