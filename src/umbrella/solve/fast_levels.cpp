#include "umbrella/solve/fast_levels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "umbrella/read/fast_rows.hpp"

namespace evade::umbrella {
namespace {

constexpr std::size_t answer_length = 7;

// Whether `text` begins with `word`, in either case. `mask` has an `upper_case_mask` for each
// letter.
bool begins_with(const char* text, const char (&word)[sizeof(Word)],
                 const char (&mask)[sizeof(Word)]) {
  Word bytes = 0;
  std::memcpy(&bytes, text, sizeof bytes);
  return (bytes & std::bit_cast<Word>(mask)) == std::bit_cast<Word>(word);
}

bool at_start(const char* text) {
  return begins_with(text, "START\0\0", "\xDF\xDF\xDF\xDF\xDF\0\0");
}
bool at_end(const char* text) { return begins_with(text, "END\0\0\0\0", "\xDF\xDF\xDF\0\0\0\0"); }

Index digit_at(const char* text) { return static_cast<Index>(*text - '0'); }

// Reads a space and up to seven digits; 0 if they are not there.
Index read_size(const char*& text) {
  if (*text++ != ' ') return 0;
  Index size = 0;
  for (const char* end = text + 7; digit_at(text) <= 9 && text < end; ++text)
    size = size * 10 + digit_at(text);
  return size;
}

// A START line, up to its line end. It has no columns if it is not clean.
struct Header {
  Index columns, rows;
  const char* end;
};

Header read_header(const char* text) {
  if (!at_start(text)) return {0, 0, text};
  const Header one_digit_each{digit_at(text + 6), digit_at(text + 8), text + 9};
  if (text[5] == ' ' && text[7] == ' ' && one_digit_each.columns <= 9 && one_digit_each.rows <= 9 &&
      digit_at(text + 9) > 9) [[likely]]
    return one_digit_each;
  const char* next = text + 5;
  const Index columns = read_size(next);
  const Index rows = read_size(next);
  return {columns, rows, next};
}

}  // namespace

std::size_t FastLevels::first_item(std::string_view text) const {
  // No grid holds a T, so it marks a START line.
  return with_kernel(kernel_, [&]<class Scan>(Scan) {
    for (std::size_t i = 1; i + overread <= text.size(); i += 64) {
      for (Word found = Scan::template find<64>(&text[i + 1], 'T'); found != 0;
           found &= found - 1) {
        const std::size_t start = i + static_cast<std::size_t>(std::countr_zero(found));
        if (at_start(&text[start])) return start;
      }
    }
    return std::string_view::npos;
  });
}

Progress FastLevels::solve(std::string_view text, std::size_t limit, std::uint64_t /*most*/,
                           std::string& answers) {
  if (text.size() < overread) return {.wanted = 2 * overread};
  const LineEnd line_end(read_header(text.data()).end);
  if (line_end.length() == 0) return {};
  if (line_end != line_end_) set_line_end(line_end);

  Progress done;
  for (Progress batch{.items = batch_size}; batch.items == batch_size && done.bytes < limit;) {
    const auto offset = static_cast<std::size_t>(done.bytes);
    batch = find_frames(text.substr(offset), limit - offset, batch_size);
    const std::size_t answered = answers.size();
    answers.resize(answered + static_cast<Index>(batch.items) * answer_length);
    lines_ = answers.data() + answered;
    first_invalid_ = batch_size;
    with_kernel(kernel_, [&]<class Scan>(Scan) {
      for (Index rows = 2; rows <= most_small_rows; ++rows) solve_small<Scan>(rows);
    });
    for (const auto& [frame, rows] : large_) {
      if (scan_large(frame, rows)) {
        answer(frame.number, sweeper_.wins(board_, beams_, kernel_));
      } else {
        first_invalid_ = std::min(first_invalid_, frame.number);
      }
    }
    if (first_invalid_ != batch_size) {
      batch = find_frames(text.substr(offset), limit - offset, first_invalid_);
      answers.resize(answered + first_invalid_ * answer_length);
    }
    done.add(batch);
  }
  return done;
}

void FastLevels::set_line_end(LineEnd line_end) {
  line_end_ = line_end;
  for (std::size_t columns = 1; columns + line_end.length() <= sizeof(Bytes); ++columns) {
    const auto fill = [&](Bytes& row, int letter) {
      std::memset(&row, letter, columns);
      line_end.copy_to(reinterpret_cast<char*>(&row) + columns);
    };
    RowPatterns& patterns = patterns_[columns];
    fill(patterns.air, 'O');
    fill(patterns.lemming, 'L');
    fill(patterns.gun, 'S');
    fill(patterns.grass, 'G');
    fill(patterns.lava, 'P');
    patterns.case_mask = ~Bytes{};
    std::memset(&patterns.case_mask, upper_case_mask, columns);
  }
}

[[gnu::flatten]] Progress FastLevels::find_frames(std::string_view text, std::size_t limit,
                                                  Index most) {
  for (std::vector<Frame>& frames : small_) frames.clear();
  large_.clear();
  const LineEnd line_end = line_end_;
  const char* next = text.data();
  const char* const stop = next + std::min(limit, text.size());
  std::uint64_t lines = 0;
  std::uint64_t wanted = 0;
  Index count = 0;
  for (; count < most && next < stop; ++count) {
    const auto room = static_cast<std::size_t>(text.data() + text.size() - next);
    if (room < overread) [[unlikely]] {
      wanted = 2 * overread;
      break;
    }
    const auto [columns, rows, header_end] = read_header(next);
    if (columns == 0 || rows < 2 || !line_end.at(header_end)) [[unlikely]]
      break;
    const char* const grid = header_end + line_end.length();
    const std::uint64_t pitch = columns + line_end.length();
    const std::uint64_t length = static_cast<std::size_t>(grid - next) + rows * pitch;
    if (length + overread > room) [[unlikely]] {
      wanted = length + overread;
      break;
    }
    const char* const end = grid + rows * pitch;
    if (!at_end(end) || !line_end.at(end + 3)) [[unlikely]]
      break;
    next = end + 3 + line_end.length();
    lines += rows + 2;
    for (int blank = 0; line_end.at(next) && blank < 4; ++blank, ++lines) next += line_end.length();

    const Frame frame{grid, columns, count};
    if (pitch <= sizeof(Bytes) && rows <= most_small_rows) [[likely]] {
      small_[rows].push_back(frame);
    } else {
      large_.emplace_back(frame, rows);
    }
  }
  return {static_cast<std::size_t>(next - text.data()), lines, count, wanted};
}

template <class Scan>
void FastLevels::solve_small(Index rows) {
  const std::vector<Frame>& frames = small_[rows];
  if (frames.empty()) return;
  SmallLevels levels{};
  for (std::size_t first = 0; first < frames.size(); first += lane_count) {
    const Frame* const group = &frames[first];
    const auto count = static_cast<Index>(std::min<std::size_t>(lane_count, frames.size() - first));
    for (Index lane = 0; lane < count; ++lane) {
      if (!scan_small<Scan>(group[lane], rows, levels, lane))
        first_invalid_ = std::min(first_invalid_, group[lane].number);
    }
    levels.sweep(beams_, rows);
    for (Index lane = 0; lane < count; ++lane)
      answer(group[lane].number, levels.lemming.bits[lane] != 0);
  }
}

// Puts a level into one lane, and returns whether it is valid.
template <class Scan>
bool FastLevels::scan_small(const Frame& frame, Index rows, SmallLevels& levels, Index lane) const {
  const RowPatterns& all = patterns_[frame.columns];
  const std::size_t pitch = frame.columns + line_end_.length();
  const unsigned inside = (1U << frame.columns) - 1;
  const char* text = frame.grid;
  Bytes row;
  const auto next_row = [&] {
    std::memcpy(&row, text, sizeof row);
    row &= all.case_mask;
    text += pitch;
  };
  const auto set = [&](LaneRow& lanes, unsigned bits) {
    lanes.bits[lane] = static_cast<std::uint16_t>(bits);
  };

  next_row();
  const unsigned lemming = Scan::bits(row == all.lemming) & inside;
  set(levels.guns[0], Scan::bits(row == all.gun));
  Bytes allowed = (row == all.air) | (row == all.gun) | (row == all.lemming);
  for (Index middle = 1; middle + 1 < rows; ++middle) {
    next_row();
    set(levels.guns[middle], Scan::bits(row == all.gun));
    allowed &= (row == all.air) | (row == all.gun);
  }
  next_row();
  set(levels.grass, Scan::bits(row == all.grass));
  allowed &= (row == all.air) | (row == all.grass) | (row == all.lava);

  set(levels.lemming, lemming);
  set(levels.inside, inside);
  const unsigned stray = ~Scan::bits(allowed) & ((1U << pitch) - 1);
  return stray == 0 && std::has_single_bit(lemming);
}

// Puts a level into `board_`, and returns whether it is valid.
bool FastLevels::scan_large(const Frame& frame, Index rows) {
  const Index columns = frame.columns;
  const std::size_t pitch = columns + line_end_.length();
  const auto scan_row = [&](Index row) {
    const std::string_view text(frame.grid + row * pitch, columns + overread);
    return scan_letters(kernel_, text, columns, {0, row}, kind_of(row, rows), board_) == columns &&
           line_end_.at(&text[columns]);
  };
  const Index last = rows - 1;
  if (std::uint64_t{columns} * rows > max_squares) return false;
  board_.reset(columns, rows);
  board_.complete();
  return scan_row(0) && board_.start != Board::nowhere &&
         scan_middle_rows(kernel_, frame.grid + pitch, line_end_, 1, last, board_) == last &&
         scan_row(last);
}

void FastLevels::answer(Index number, bool winnable) {
  static constexpr std::array<char, 16> lines{"GARRET\n FERRET\n"};
  std::memcpy(lines_ + number * answer_length, &lines[winnable ? 8 : 0], answer_length);
}

}  // namespace evade::umbrella
