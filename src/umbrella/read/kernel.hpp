// The one place that knows a CPU's own vector instructions. A kernel turns text into bits:
//
//   text      O O S O S \n O ...       find(text, 'S'), in either case
//   bit       0 1 2 3 4 5  6 ...
//   result    0 0 1 0 1 0  0 ...       so column c of a row is bit c
#pragma once

#include <array>
#include <cstddef>
#include <cstring>

#include "umbrella/board.hpp"
#include "umbrella/read/tuning.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace evade::umbrella {

// Sixteen bytes of text, in a vector that g++ and clang give to every CPU. Comparing two sets each
// byte to -1 where they are equal, and to 0 elsewhere.
using Bytes [[gnu::vector_size(16)]] = signed char;

struct PortableKernel {
  // A bit for each byte of a comparison.
  static unsigned bits(const Bytes& equal) {
    const Bytes worth = equal & Bytes{1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    std::array<Word, 2> halves{};
    std::memcpy(halves.data(), &worth, sizeof worth);
    constexpr Word ones = 0x0101010101010101;  // multiplying by it sums the bytes into the top one
    return static_cast<unsigned>(halves[0] * ones >> 56 | halves[1] * ones >> 56 << 8);
  }

  template <std::size_t Width>
  static Word find(const char* text, char letter) {
    Word found = 0;
    for (std::size_t i = 0; i < Width; i += sizeof(Bytes)) {
      Bytes bytes;
      std::memcpy(&bytes, text + i, sizeof bytes);
      found |= Word{bits((bytes & upper_case_mask) == static_cast<signed char>(letter))} << i;
    }
    return found;
  }
};

#ifdef __x86_64__
struct Avx2Kernel {
  static unsigned bits(const Bytes& equal) {
    return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(equal)));
  }

  template <std::size_t Width>
  [[gnu::target("avx2")]] static Word find(const char* text, char letter) {
    Word found = 0;
    for (std::size_t i = 0; i < Width; i += 32) {
      const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text + i));
      const __m256i upper = _mm256_and_si256(bytes, _mm256_set1_epi8(upper_case_mask));
      const __m256i equal = _mm256_cmpeq_epi8(upper, _mm256_set1_epi8(letter));
      found |= Word{static_cast<unsigned>(_mm256_movemask_epi8(equal))} << i;
    }
    return found;
  }
};

// All that `work` calls is inlined here, and so is compiled for these instructions too.
template <class Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt"), gnu::flatten]] auto with_avx2(Work& work) {
  return work(Avx2Kernel{});
}
#endif

// Calls `work` with a `PortableKernel` or an `Avx2Kernel`.
template <class Work>
auto with_kernel([[maybe_unused]] Kernel kernel, Work work) {
#ifdef __x86_64__
  if (kernel == Kernel::avx2) return with_avx2(work);
#endif
  return work(PortableKernel{});
}

}  // namespace evade::umbrella
