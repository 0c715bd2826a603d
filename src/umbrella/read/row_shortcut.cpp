#include "umbrella/read/row_shortcut.hpp"

#include <sys/mman.h>

#include "umbrella/read/clean_rows.hpp"

namespace evade::umbrella {
namespace {

Index rows_within(std::uint64_t bytes, const CleanRows& rows, Index first, Index last) {
  if (bytes < overread) return first;
  return static_cast<Index>(
      std::min<std::uint64_t>(last, first + (bytes - overread) / rows.pitch()));
}

Index take_from(std::string_view text, const CleanRows& rows, Index first, Index last,
                BitGrid& guns, Kernel kernel) {
  return with_kernel(kernel, [&]<class Scan>(Scan) {
    return rows.take<Scan>(text.data(), first, rows_within(text.size(), rows, first, last), guns);
  });
}

}  // namespace

bool RowShortcut::take_rows() {
  if (at_.column != 0 || kind_of(at_.row, board_.rows) != RowKind::middle) return false;
  const std::string_view block = view(in_.rest());
  if (block.size() < board_.columns + overread) return false;
  const CleanRows rows{board_.columns, LineEnd(block.data() + board_.columns)};
  if (rows.line_end.length() == 0) return false;

  const Index last_in_block = rows_within(block.size(), rows, at_.row, board_.rows - 1);
  make_room(last_in_block);
  Index row = take_from(block, rows, at_.row, last_in_block, board_.guns, tuning_.kernel);
  if (row == at_.row) return false;

  const std::size_t taken = (row - at_.row) * rows.pitch();
  const char* next = block.data() + taken;
  const std::uint64_t offset = input_.position() - (block.size() - taken);
  const std::uint64_t worth_threads = blocks_worth_threads * input_.block_size();
  if (row == last_in_block && input_.size() > offset + worth_threads &&
      (board_.rows - row) * rows.pitch() > worth_threads) {
    const Index reached = take_rows_in_parallel(rows, offset, row);
    input_.seek(offset + (reached - row) * rows.pitch());
    next = block.data() + block.size();
    row = reached;
  }
  in_.jump(next, {in_.place.line + (row - at_.row), 1});
  at_.row = row;
  return true;
}

Index RowShortcut::take_rows_in_parallel(const CleanRows& rows, std::uint64_t offset, Index first) {
  const Index last = rows_within(input_.size() - offset, rows, first, board_.rows - 1);
  make_room(last);
  // Pieces meet only where a word of bits ends, so no two threads write to one word.
  const Word rows_a_word = std::max<Word>(64 / board_.guns.stride, 1);
  const Word length = (input_.block_size() / rows.pitch() / rows_a_word + 1) * rows_a_word;
  const auto boundary = [&](std::uint64_t piece) {
    return static_cast<Index>(std::clamp<Word>((first / length + piece) * length, first, last));
  };

  Index reached = first;
  std::uint64_t committed = 0;
  const std::uint64_t started = in_order(
      last / length - first / length + 1, thread_count(tuning_.threads),
      [&] {
        return [&, buffer = std::string()](std::uint64_t piece) mutable {
          const Index begin = boundary(piece);
          const Index end = boundary(piece + 1);
          const std::string_view text =
              input_.read_at(offset + (begin - first) * rows.pitch(),
                             (end - begin) * rows.pitch() + overread, buffer);
          return take_from(text, rows, begin, end, board_.guns, tuning_.kernel);
        };
      },
      [&](Index row) {
        reached = row;
        return row == boundary(++committed);
      });
  // Pieces after an unclean row were read at the wrong offsets.
  Word* bits = board_.guns.words.get();
  std::fill(bits + board_.guns.words_in(boundary(committed)),
            bits + board_.guns.words_in(boundary(started)), 0);
  return reached;
}

bool RowShortcut::take_words() {
  if (board_.columns - at_.column < 64) return false;
  const std::string_view block = view(in_.rest());
  const auto count = static_cast<Index>(
      std::min<std::size_t>(board_.columns - at_.column, block.size()) / 64 * 64);
  if (count == 0) return false;
  const Index taken = with_kernel(tuning_.kernel, [&]<class Scan>(Scan) {
    switch (kind_of(at_.row, board_.rows)) {
      case RowKind::first:
        return take_letters<Scan, RowKind::first>(block.data(), count, at_, board_);
      case RowKind::middle:
        return take_letters<Scan, RowKind::middle>(block.data(), count, at_, board_);
      case RowKind::last: break;
    }
    return take_letters<Scan, RowKind::last>(block.data(), count, at_, board_);
  });
  if (taken == 0) return false;
  in_.jump(block.data() + taken, {in_.place.line, in_.place.column + taken});
  at_.column += taken;
  return true;
}

void RowShortcut::make_room(Index rows) {
  BitGrid& guns = board_.guns;
  guns.reach(guns.words_in(rows));
#ifdef MADV_HUGEPAGE
  // Faulting in small pages would cost as much as reading the file.
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* start = guns.words.get();
  std::size_t length = guns.capacity * sizeof(Word);
  if (std::exchange(advised_, guns.words.get()) != start &&
      std::align(huge_page, huge_page, start, length) != nullptr) {
    madvise(start, length / huge_page * huge_page, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace evade::umbrella
