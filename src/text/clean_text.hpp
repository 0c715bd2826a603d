// What the tuned paths of both games share. They take only clean text, which they can check many
// bytes at a time, and stop at anything else: the reader then deals with it and owns every error.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "base/parallel.hpp"
#include "evade/input.hpp"
#include "text/cursor.hpp"

namespace evade {

// Vector loads run past their text, so the tuned paths keep clear of a block's end.
constexpr std::size_t overread = 72;

// Threads pay for their start only with this many blocks to go.
constexpr std::uint64_t blocks_worth_threads = 8;

// How the lines of a clean stretch end: LF or CRLF, after up to two spaces.
class LineEnd {
 public:
  // The line end at `text`; its length is 0 if there is no clean one.
  explicit LineEnd(const char* text) {
    if (*text != '\n') {
      std::size_t last = 0;
      while (last < 2 && text[last] == ' ') ++last;
      if (text[last] == '\r') ++last;
      length_ = text[last] == '\n' ? last + 1 : 0;
    }
    mask_ = load(&"\xFF\xFF\xFF\xFF\0\0\0"[4 - length_]);
    pattern_ = load(text) & mask_;
  }

  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] std::uint32_t difference(const char* text) const {
    return (load(text) & mask_) ^ pattern_;
  }
  [[nodiscard]] bool at(const char* text) const { return difference(text) == 0; }

 private:
  static std::uint32_t load(const char* text) {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    return bytes;
  }

  std::size_t length_ = 1;
  std::uint32_t mask_ = 0;
  std::uint32_t pattern_ = 0;
};

// A run of clean items (data sets, or values of n) that have been answered.
struct CleanRun {
  std::size_t bytes = 0;
  std::uint64_t lines = 0;
  std::uint64_t items = 0;
  std::size_t wanted = 0;  // if the text ran out: how much of it the next item needs
};

inline std::string_view view(Bytes bytes) {
  return {bytes.begin, static_cast<std::size_t>(bytes.end - bytes.begin)};
}

// Answers runs of clean items with a `Solver`, which has:
//   size_t first_item(text)   the offset of the first item that surely starts in `text`, or npos
//   CleanRun solve(text, limit, most, answers)   answers up to `most` items starting before `limit`
template <class Solver>
class CleanRunner {
 public:
  CleanRunner(Input& input, Solver solver, unsigned threads, const Output& output)
      : solver_(std::move(solver)), input_(input), threads_(threads), output_(output) {}

  // Answers up to `most` items at the cursor, moves it past them, and returns how many they were.
  std::uint64_t take(Cursor& in, std::uint64_t most) {
    const std::string_view block = view(in.rest());
    answers_.clear();
    CleanRun run = solver_.solve(block, block.size(), most, answers_);
    if (run.items != 0) output_(answers_);

    const char* next = block.data() + run.bytes;
    const std::uint64_t offset = input_.position() - (block.size() - run.bytes);
    const bool much_to_go = input_.size() > offset + blocks_worth_threads * input_.block_size();
    if (!block.empty() && fits_a_worker(run.wanted) && much_to_go) {
      input_.seek(take_pieces(offset, most, run));
      next = block.data() + block.size();
    } else if (run.items == 0) {
      return 0;
    }
    in.jump(next, run.items == 0 ? in.place : Place{in.place.line + run.lines, 1});
    return run.items;
  }

 private:
  // One thread's share of the file: the items that start in it.
  struct Piece {
    std::uint64_t end = 0;
    std::optional<std::uint64_t> first_item;
    CleanRun run;
    std::string answers;
  };

  // A larger item is left to the reader, which streams it.
  [[nodiscard]] bool fits_a_worker(std::size_t wanted) const {
    return wanted != 0 && wanted <= 8 * input_.block_size();
  }

  Piece solve_piece(Solver& solver, std::uint64_t begin, bool at_item, std::string& buffer) const {
    const std::size_t length = input_.block_size();
    Piece piece{begin + length, {}, {}, {}};
    // With the byte before it, the text shows whether an item starts at its very beginning.
    const std::size_t lead = at_item ? 0 : 1;
    std::string_view text = input_.read_at(begin - lead, lead + length + 4 * overread, buffer);
    const std::size_t skipped = at_item ? 0 : solver.first_item(text);
    if (skipped >= lead + length) return piece;
    const std::uint64_t first = begin - lead + skipped;
    piece.first_item = first;
    piece.answers.reserve(length / 2);
    piece.run = solver.solve(text.substr(skipped), piece.end - first, UINT64_MAX, piece.answers);
    if (fits_a_worker(piece.run.wanted)) {
      text = input_.read_at(first + piece.run.bytes, piece.run.wanted + overread, buffer);
      add(piece.run, solver.solve(text, 1, 1, piece.answers));
    }
    return piece;
  }

  // Workers guess where items start. A piece counts only if it starts just where the one before it
  // ended, so the answers are those of reading in order. Returns the offset reached.
  std::uint64_t take_pieces(std::uint64_t start, std::uint64_t most, CleanRun& total) {
    const std::size_t length = input_.block_size();
    std::uint64_t offset = start;
    in_order((input_.size() - start) / length + 1, thread_count(threads_),
             [&] {
               return [&, solver = solver_, buffer = std::string()](std::uint64_t index) mutable {
                 return solve_piece(solver, start + index * length, index == 0, buffer);
               };
             },
             [&](const Piece& piece) {
               if (piece.first_item == offset && piece.run.items <= most - total.items) {
                 output_(piece.answers);
                 add(total, piece.run);
                 offset += piece.run.bytes;
               }
               return offset >= piece.end;
             });
    return offset;
  }

  static void add(CleanRun& total, const CleanRun& more) {
    total.bytes += more.bytes;
    total.lines += more.lines;
    total.items += more.items;
  }

  Solver solver_;
  Input& input_;
  unsigned threads_;
  const Output& output_;
  std::string answers_;
};

}  // namespace evade
