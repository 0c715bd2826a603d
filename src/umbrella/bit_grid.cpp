#include "umbrella/bit_grid.hpp"

#include <new>

#include "base/hints.hpp"

namespace evade::umbrella {

// It grows sixteen-fold, and ends on `size` exactly, so that little is ever copied.
void BitGrid::grow(std::size_t count) {
  std::size_t room = size;
  while (room / 16 >= count) room /= 16;
  // Unlike `new`, `calloc` need not touch a page until it is used.
  auto* const larger = static_cast<Word*>(std::calloc(room, sizeof(Word)));
  if (larger == nullptr) throw std::bad_alloc();
  hints.use_huge_pages(larger, room * sizeof(Word));
  std::copy_n(words.get(), capacity, larger);
  words.reset(larger);
  capacity = room;
}

}  // namespace evade::umbrella
