// The fast path of both games. It takes only clean text: items (data sets, or values of n) laid out
// so evenly that they can be checked many bytes at a time. At anything else it stops, and the
// game's reader takes over. So the reader alone decides what is an error, and what to say.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "base/parallel.hpp"
#include "text/cursor.hpp"

namespace evade {

// Vector loads run past their text, so the fast path keeps this far from the end of a block.
constexpr std::size_t overread = 72;

// Threads repay their start only on a file, and with this many blocks to go.
constexpr std::uint64_t blocks_worth_threads = 8;

// Whether to share out the work from `offset` on, of which there are at most `bytes`.
inline bool worth_threads(const Input& input, std::uint64_t offset,
                          std::uint64_t bytes = UINT64_MAX) {
  const std::uint64_t enough = blocks_worth_threads * input.block_size();
  return input.size() > offset + enough && bytes > enough;
}

// How the lines of clean text end: LF or CRLF, after up to two spaces.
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
    const char* const four_set_then_clear = "\xFF\xFF\xFF\xFF\0\0\0\0";
    mask_ = load(four_set_then_clear + 4 - length_);
    bytes_ = load(text) & mask_;
  }

  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] bool at(const char* text) const { return (load(text) & mask_) == bytes_; }
  void copy_to(void* text) const { std::memcpy(text, &bytes_, length_); }

  bool operator==(const LineEnd&) const = default;

 private:
  static std::uint32_t load(const char* text) {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    return bytes;
  }

  std::size_t length_ = 1;
  std::uint32_t mask_ = 0;  // the first `length_` of four bytes
  std::uint32_t bytes_ = 0;
};

// How much of a text the fast path has answered.
struct Progress {
  std::uint64_t bytes = 0;
  std::uint64_t lines = 0;
  std::uint64_t items = 0;
  std::uint64_t wanted = 0;  // if the text ran out: how many bytes the next item needs

  void add(const Progress& more) {
    *this = {bytes + more.bytes, lines + more.lines, items + more.items, more.wanted};
  }
};

// Answers clean items, on several threads if there are many. The game supplies a `Solver`, with:
//
//   size_t first_item(text)
//       The offset of the first item that surely starts in `text`, or npos.
//   Progress solve(text, limit, most, answers)
//       Appends the answers to the first `most` items that start before offset `limit`.
template <class Solver>
class FastPath {
 public:
  FastPath(Cursor& in, Solver solver, unsigned threads, const Output& output)
      : solver_(std::move(solver)), in_(in), threads_(threads), output_(output) {}

  // Answers up to `most` items at the cursor, moves it past them, and returns how many they were.
  std::uint64_t take(std::uint64_t most) {
    in_.skip_blank_lines();
    const std::string_view block = in_.rest();
    if (block.empty()) return 0;
    answers_.clear();
    Progress done = solver_.solve(block, block.size(), most, answers_);
    if (done.items != 0) output_(answers_);

    const std::uint64_t offset = in_.input().position() - block.size() + done.bytes;
    if (can_read_on(done) && worth_threads(in_.input(), offset)) take_pieces(offset, most, done);
    if (done.items != 0) in_.jump(done.bytes, {in_.place().line + done.lines, 1});
    return done.items;
  }

 private:
  // One block of the file, and the items that start in it.
  struct Piece {
    std::uint64_t end = 0;
    std::optional<std::uint64_t> first_item{};
    Progress done{};
    std::string answers{};
  };

  // Whether it stopped only for want of text. A very large item is left to the reader, which needs
  // no more than a block of it at a time.
  [[nodiscard]] bool can_read_on(const Progress& done) const {
    return done.wanted != 0 && done.wanted <= blocks_worth_threads * in_.input().block_size();
  }

  Piece solve_piece(Solver& solver, std::uint64_t begin, bool at_item, std::string& buffer) const {
    const Input& input = in_.input();
    const std::size_t length = input.block_size();
    Piece piece{begin + length};
    // With the byte before it, the text shows whether an item starts at its very beginning.
    const std::size_t lead = at_item ? 0 : 1;
    std::string_view text = input.read_at(begin - lead, lead + length + 4 * overread, buffer);
    const std::size_t skipped = at_item ? 0 : solver.first_item(text);
    if (skipped >= lead + length) return piece;
    const std::uint64_t first = begin - lead + skipped;
    piece.first_item = first;
    piece.answers.reserve(length / 2);
    piece.done =
        solver.solve(text.substr(skipped), lead + length - skipped, UINT64_MAX, piece.answers);
    if (can_read_on(piece.done)) {
      const auto wanted = static_cast<std::size_t>(piece.done.wanted);
      text = input.read_at(first + piece.done.bytes, wanted + overread, buffer);
      piece.done.add(solver.solve(text, 1, 1, piece.answers));
    }
    return piece;
  }

  // Each thread guesses where the first item of its piece starts. The piece counts only if the one
  // before it ended just there, so the answers are those of reading in order.
  void take_pieces(std::uint64_t start, std::uint64_t most, Progress& done) {
    const std::size_t length = in_.input().block_size();
    const auto work = [&, solver = solver_, buffer = std::string()](std::uint64_t index) mutable {
      return solve_piece(solver, start + index * length, index == 0, buffer);
    };
    std::uint64_t offset = start;
    in_order((in_.input().size() - start) / length + 1, threads_, work, [&](const Piece& piece) {
      if (piece.first_item == offset && piece.done.items <= most - done.items) {
        output_(piece.answers);
        done.add(piece.done);
        offset += piece.done.bytes;
      }
      return offset >= piece.end;
    });
  }

  Solver solver_;
  Cursor& in_;
  unsigned threads_;
  const Output& output_;
  std::string answers_;
};

}  // namespace evade
